#pragma once

#include "common/math/vec2.hpp"

#include <array>

namespace buckshot {

/// Vectors as a structure of arrays. A compiler vectorises a loop over these, and seldom one over Vec2s.
template <std::size_t size>
struct Vec2Array {
    std::array<float, size> x{};
    std::array<float, size> y{};

    Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    void set(std::size_t i, Vec2 value) {
        x[i] = value.x;
        y[i] = value.y;
    }
};

/// `condition ? a : b`, one coordinate at a time, which needs no branch.
constexpr Vec2 select(bool condition, Vec2 a, Vec2 b) {
    return {condition ? a.x : b.x, condition ? a.y : b.y};
}

} // namespace buckshot
