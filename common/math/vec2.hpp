#pragma once

#include <algorithm>
#include <cmath>

namespace buckshot {

/// A point or direction in world units. X runs east and Y south.
struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
    constexpr bool operator==(const Vec2&) const = default;
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr float length_squared(Vec2 v) {
    return dot(v, v);
}

inline float length(Vec2 v) {
    return std::sqrt(length_squared(v));
}

inline float distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

/// `v` scaled to length 1; zero stays zero.
inline Vec2 normalized(Vec2 v) {
    return v * (1 / std::max(length(v), 1e-6F));
}

/// `v`, shortened if it is longer than `max_length`.
inline Vec2 clamp_length(Vec2 v, float max_length) {
    return v * std::min(1.0F, max_length / std::max(length(v), 1e-6F));
}

/// `v` rotated 90 degrees clockwise, as seen on screen.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, float t) {
    return from + (to - from) * t;
}

} // namespace buckshot
