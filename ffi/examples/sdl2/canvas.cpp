#include "canvas.hpp"

#include <algorithm>
#include <cmath>

namespace {
double length(Vec v) { return std::sqrt(v.x * v.x + v.y * v.y); }
}  // namespace

template <class Distance>
void Canvas::fill(Vec centre, Vec half, Colour colour, Distance outside) {
  const int left = std::max(0, int(centre.x - half.x) - 1),
            right = std::min(kWidth, int(centre.x + half.x) + 2);
  const int top = std::max(0, int(centre.y - half.y) - 1),
            bottom = std::min(kHeight, int(centre.y + half.y) + 2);
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const double cover = std::clamp(0.5 - outside(Vec{x + 0.5, y + 0.5} - centre), 0.0, 1.0);
      const auto share = uint32_t(256 * cover * colour.opacity);
      uint32_t &pixel = pixels_[y * kWidth + x];
      const auto blend = [&](uint32_t mask) {
        return ((colour.rgb & mask) * share + (pixel & mask) * (256 - share)) >> 8 & mask;
      };
      pixel = blend(0xff00ff) | blend(0x00ff00);
    }
  }
}

void Canvas::clear(Colour colour) { std::fill(pixels_.begin(), pixels_.end(), colour.rgb); }

void Canvas::box(Vec centre, Vec half, double corner, Colour colour) {
  fill(centre, half, colour, [=](Vec at) {
    const Vec past{std::abs(at.x) - half.x + corner, std::abs(at.y) - half.y + corner};
    return (past.x > 0 && past.y > 0 ? length(past) : std::max(past.x, past.y)) - corner;
  });
}

void Canvas::line(Vec from, Vec to, double radius, Colour colour) {
  const Vec half = (to - from) * 0.5;
  const double squared = std::max(half.x * half.x + half.y * half.y, 1e-9);
  fill(from + half, {std::abs(half.x) + radius, std::abs(half.y) + radius}, colour, [=](Vec at) {
    return length(at - half * std::clamp((at.x * half.x + at.y * half.y) / squared, -1.0, 1.0)) -
           radius;
  });
}

void Canvas::ellipse(Vec centre, Vec radii, Colour colour) {
  fill(centre, radii, colour, [=](Vec at) {
    const Vec unit{at.x / radii.x, at.y / radii.y};
    return length(unit) < 0.3
               ? -1
               : (length(unit) - 1) * length(unit) / length({unit.x / radii.x, unit.y / radii.y});
  });
}

void Canvas::hexagon(Vec centre, double width, Colour colour) {
  fill(centre, {width / 2, width * 0.58}, colour, [=](Vec at) {
    return std::max(std::abs(at.x), std::abs(at.x) / 2 + std::abs(at.y) * std::sqrt(0.75)) -
           width / 2;
  });
}
