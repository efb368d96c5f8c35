// A stroke font. A glyph is lines of points, each a digit across and a digit down: capitals run
// from 0 to the baseline at 6, small letters from 2, and tails to 8.
#include <algorithm>
#include <map>

#include "canvas.hpp"

namespace {

const std::map<char, std::string_view> kGlyphs = {
    {'A', "062046 1434"},
    {'B', "033342413000063645443303"},
    {'C', "4130100105163645"},
    {'D', "00304145360600"},
    {'E', "40000646 0333"},
    {'F', "400006 0333"},
    {'G', "41301001051636454323"},
    {'H', "0006 4046 0343"},
    {'I', "0006"},
    {'J', "3035261605"},
    {'K', "0006 4004 1346"},
    {'L', "000636"},
    {'M', "0600245056"},
    {'N', "06004640"},
    {'O', "103041453616050110"},
    {'P', "06003041423303"},
    {'Q', "103041453616050110 2547"},
    {'R', "06003041423303 2346"},
    {'S', "413010010213334445361605"},
    {'T', "0040 2026"},
    {'U', "000516364540"},
    {'V', "002640"},
    {'W', "0016325660"},
    {'X', "0046 4006"},
    {'Y', "002340 2326"},
    {'Z', "00400646"},
    {'a', "3236 3322120305162635"},
    {'b', "0006 0312223335261605"},
    {'c', "321203051636"},
    {'d', "3036 3322120305162635"},
    {'e', "043433221203051636"},
    {'f', "30201116 0232"},
    {'g', "32372808 3322120305162635"},
    {'h', "0006 0312223336"},
    {'i', "0206 0000"},
    {'j', "121708 1010"},
    {'k', "0006 3205 1436"},
    {'l', "000516"},
    {'m', "0602 03122326 23324346"},
    {'n', "0206 0312223336"},
    {'o', "122233352616050312"},
    {'p', "0208 0312223335261605"},
    {'q', "3238 3322120305162635"},
    {'r', "0206 031222"},
    {'s', "32120314243526 2606"},
    {'t', "10152636 0232"},
    {'u', "0205162635 3236"},
    {'v', "022642"},
    {'w', "0216233642"},
    {'x', "0236 3206"},
    {'y', "0205162635 32372808"},
    {'z', "02320636"},
    {'0', "102031352616050110"},
    {'1', "012026"},
    {'2', "01102031320636"},
    {'3', "01102031322313 233435261605"},
    {'4', "36300444"},
    {'5', "3000022233352606"},
    {'6', "20100105162635342303"},
    {'7', "003016"},
    {'8', "130201102031322313040516263534 3423"},
    {'9', "16263531201001021333"},
    {'.', "0606"},
    {',', "1607"},
    {':', "0303 0606"},
    {';', "1313 1607"},
    {'-', "0424"},
    {'\'', "0001"},
    {'"', "0001 1011"},
    {'(', "10010617"},
    {')', "00111607"},
    {'/', "3006"},
    {'?', "01102031321314 1616"},
};

std::string_view glyph(char letter) {
  const auto found = kGlyphs.find(letter);
  return letter == ' ' ? "" : found == kGlyphs.end() ? kGlyphs.at('?') : found->second;
}

// Calls `stroke` with each pair of neighbouring points, and returns the glyph's advance.
template <class Stroke>
double trace(std::string_view points, Stroke stroke) {
  double width = points.empty() ? 1.2 : 0;
  for (size_t at = 0; at + 3 < points.size(); at += 2) {
    if (points[at + 2] == ' ') {
      at += 1;
      continue;
    }
    const Vec from{double(points[at] - '0'), double(points[at + 1] - '0')};
    const Vec to{double(points[at + 2] - '0'), double(points[at + 3] - '0')};
    stroke(from, to);
    width = std::max({width, from.x, to.x});
  }
  return width + 1.7;
}

double width_of(std::string_view words, double size) {
  double width = -1.7;
  for (char letter : words) width += trace(glyph(letter), [](Vec, Vec) {});
  return width * size / 6;
}

}  // namespace

void Canvas::text(Vec at, double size, std::string_view words, Colour colour) {
  const double unit = size / 6;
  at.y -= size / 2;
  for (char letter : words) {
    at.x += unit * trace(glyph(letter), [&](Vec from, Vec to) {
              line(at + from * unit, at + to * unit, size / 15, colour);
            });
  }
}

void Canvas::centred_text(Vec at, double size, std::string_view words, Colour colour) {
  text({at.x - width_of(words, size) / 2, at.y}, size, words, colour);
}

void Canvas::paragraph(Vec at, double width, double size, std::string_view words, Colour colour) {
  for (Vec pen = at; !words.empty();) {
    const std::string_view word = words.substr(0, std::min(words.find(' '), words.size() - 1) + 1);
    if (pen.x > at.x && pen.x + width_of(word, size) > at.x + width)
      pen = {at.x, pen.y + 1.9 * size};
    text(pen, size, word, colour);
    pen.x += width_of(word, size) + 1.7 * size / 6;
    words.remove_prefix(word.size());
  }
}
