#pragma once

#include "common/math/vec2.hpp"

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace buckshot {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float tau = 2 * pi;
/// Successive multiples of this angle spread any number of points evenly around a circle.
inline constexpr float golden_angle = 2.4F;

/// A sine that gives the same bits on every machine, unlike `std::sin`. Accurate to 1e-5 for small angles.
constexpr float sine(float radians) {
    const float half_turns = radians * (1 / pi);
    const int nearest = static_cast<int>(half_turns + (half_turns < 0 ? -0.5F : 0.5F));
    const float x = (half_turns - static_cast<float>(nearest)) * pi;
    const float x2 = x * x;
    const float series =
        1 + x2 * (-1.0F / 6 + x2 * (1.0F / 120 + x2 * (-1.0F / 5040 + x2 * (1.0F / 362880))));
    return x * series * static_cast<float>(1 - 2 * (nearest & 1));
}

/// The angle of `offset`, from -pi to pi, like `std::atan2(y, x)`. It uses only the operations that IEEE 754
/// defines exactly, so every machine gets the same bits.
inline float arctangent(Vec2 offset) {
    const double x = std::abs(offset.x);
    const double y = std::abs(offset.y);
    const double ratio = x == 0 && y == 0 ? 0 : std::min(x, y) / std::max(x, y);
    // Halving the angle makes the Taylor series converge quickly.
    const double t = ratio / (1 + std::sqrt(1 + ratio * ratio));
    double series = 0;
    for (int power = 19; power > 0; power -= 2) {
        series = 1.0 / power - t * t * series;
    }
    double angle = 2 * t * series;
    angle = y > x ? std::numbers::pi / 2 - angle : angle;
    angle = std::signbit(offset.x) ? std::numbers::pi - angle : angle;
    return std::copysign(static_cast<float>(angle), offset.y);
}

/// The unit vector at an angle, clockwise from east as seen on screen.
constexpr Vec2 direction(float radians) {
    return {sine(radians + pi / 2), sine(radians)};
}

/// `dir`, rotated clockwise.
constexpr Vec2 rotated(Vec2 dir, float radians) {
    const Vec2 turn = direction(radians);
    return dir * turn.x + perpendicular(dir) * turn.y;
}

/// The unit vector `dir`, rotated toward `target` by no more than `radians`.
inline Vec2 rotate_toward(Vec2 dir, Vec2 target, float radians) {
    if (dot(dir, target) >= direction(radians).x) {
        return target;
    }
    return normalized(rotated(dir, dot(perpendicular(dir), target) < 0 ? -radians : radians));
}

/// An angle quantised to the 12 bits that are sent over the network.
struct Angle {
    static constexpr int steps_per_turn = 4096;
    std::uint16_t steps = 0;

    static constexpr Angle from_steps(long steps) {
        return {static_cast<std::uint16_t>(steps & (steps_per_turn - 1))};
    }
    static Angle from_radians(float radians) {
        return from_steps(std::lround(radians * (steps_per_turn / tau)));
    }
    static Angle toward(Vec2 offset) { return from_radians(arctangent(offset)); }

    [[nodiscard]] constexpr float radians() const {
        return static_cast<float>(steps) * (tau / steps_per_turn);
    }
    [[nodiscard]] constexpr Vec2 unit() const { return direction(radians()); }
    /// The shortest rotation to `other`, in steps; clockwise is positive.
    [[nodiscard]] constexpr int steps_to(Angle other) const {
        return from_steps(other.steps - steps + steps_per_turn / 2).steps - steps_per_turn / 2;
    }
    constexpr bool operator==(const Angle&) const = default;
};

} // namespace buckshot
