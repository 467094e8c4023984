#pragma once
// One world unit is one tile, y points up, and angles are degrees anticlockwise from the east.

#include <kata/describe.hpp>

#include <cmath>
#include <numbers>

namespace kata {

struct Vec2 {
  float x = 0;
  float y = 0;

  constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
  constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
  friend constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
  friend constexpr bool operator==(Vec2, Vec2) = default;
};
KATA_STRUCT(Vec2, (x, y));

/// The `x` and `y` of an event, as a vector.
template <class T>
constexpr Vec2 xy(const T& value) {
  return {static_cast<float>(value.x), static_cast<float>(value.y)};
}

constexpr float dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
inline float length(Vec2 v) {
  return std::sqrt(dot(v, v));
}
inline float distance(Vec2 a, Vec2 b) {
  return length(b - a);
}
inline bool isFinite(Vec2 v) {
  return std::isfinite(v.x) && std::isfinite(v.y);
}
constexpr Vec2 lerp(Vec2 a, Vec2 b, float t) {
  return a + (b - a) * t;
}

/// `v` at length 1, or `otherwise` if it has no direction.
inline Vec2 normalized(Vec2 v, Vec2 otherwise = {}) {
  const float size = length(v);
  return size > 1e-6F ? v / size : otherwise;
}

inline float angleOf(Vec2 v) {
  return std::atan2(v.y, v.x) * 180 / std::numbers::pi_v<float>;
}
inline Vec2 fromAngle(float degrees) {
  const float radians = degrees * std::numbers::pi_v<float> / 180;
  return {std::cos(radians), std::sin(radians)};
}

} // namespace kata
