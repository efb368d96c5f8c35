// Smooth shapes and text in plain memory, so that the example needs nothing but SDL2.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

struct Vec {
  double x, y;
  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(double factor) const { return {x * factor, y * factor}; }
};

struct Colour {
  uint32_t rgb;
  double opacity = 1;
  Colour faded(double factor) const { return {rgb, opacity * factor}; }
};

class Canvas {
 public:
  static constexpr int kWidth = 1060, kHeight = 700;

  const uint32_t *pixels() const { return pixels_.data(); }
  void clear(Colour colour);
  void box(Vec centre, Vec half, double corner, Colour colour);
  void line(Vec from, Vec to, double radius, Colour colour);
  void ellipse(Vec centre, Vec radii, Colour colour);
  // With a corner upwards; `width` is between opposite edges.
  void hexagon(Vec centre, double width, Colour colour);

  // ASCII only. `size` is a capital's height, and `at` is the left end of the line's middle.
  void text(Vec at, double size, std::string_view words, Colour colour);
  void centred_text(Vec at, double size, std::string_view words, Colour colour);
  void paragraph(Vec at, double width, double size, std::string_view words, Colour colour);

 private:
  // `outside` gives a point's distance from the shape, below zero within it.
  template <class Distance>
  void fill(Vec centre, Vec half, Colour colour, Distance outside);

  std::vector<uint32_t> pixels_ = std::vector<uint32_t>(kWidth * kHeight);
};
