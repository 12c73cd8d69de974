#pragma once

#include "client/gfx/bitmap.hpp"

#include <array>

/// Simulates colour blindness, and measures brightness and contrast.
namespace buckshot::vision {

using LinearRgb = std::array<float, 3>;

/// A way of seeing, as a matrix on linear RGB.
struct Vision {
    std::string_view name;
    std::array<LinearRgb, 3> matrix;
};

/// The share of each primary in sRGB's luminance.
inline constexpr LinearRgb luminance_weights{0.2126F, 0.7152F, 0.0722F};

/// The first three are the matrices for full severity of Machado, Oliveira and Fernandes (2009).
inline constexpr std::array<Vision, 4> simulations{{
    {"protanopia",
     {{{0.152286F, 1.052583F, -0.204868F},
       {0.114503F, 0.786281F, 0.099216F},
       {-0.003882F, -0.048116F, 1.051998F}}}},
    {"deuteranopia",
     {{{0.367322F, 0.860646F, -0.227968F},
       {0.280085F, 0.672501F, 0.047413F},
       {-0.011820F, 0.042940F, 0.968881F}}}},
    {"tritanopia",
     {{{1.255528F, -0.076749F, -0.178779F},
       {-0.078411F, 0.930809F, 0.147602F},
       {0.004733F, 0.691367F, 0.303900F}}}},
    {"grey", {luminance_weights, luminance_weights, luminance_weights}},
}};

inline LinearRgb to_linear(gfx::Pixel pixel) {
    static const std::array<float, 256> levels = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float level = static_cast<float>(i) / 255;
            table[i] = level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    const gfx::Color color = gfx::Color::hex(pixel);
    return {levels[color.r], levels[color.g], levels[color.b]};
}

inline float weighted(const LinearRgb& weights, const LinearRgb& light) {
    return std::clamp(weights[0] * light[0] + weights[1] * light[1] + weights[2] * light[2], 0.0F, 1.0F);
}

/// The colour that `pixel` has for someone with this vision.
inline gfx::Pixel seen_with(const Vision& vision, gfx::Pixel pixel) {
    const auto channel = [light = to_linear(pixel)](const LinearRgb& weights) {
        const float level = weighted(weights, light);
        const float encoded =
            level <= 0.0031308F ? level * 12.92F : 1.055F * std::pow(level, 1 / 2.4F) - 0.055F;
        return static_cast<std::uint8_t>(gfx::round_to_int(255 * encoded));
    };
    return gfx::to_pixel({channel(vision.matrix[0]), channel(vision.matrix[1]), channel(vision.matrix[2])});
}

/// From 0 for black to 1 for white.
inline float luminance(gfx::Pixel pixel) {
    return weighted(luminance_weights, to_linear(pixel));
}

/// The contrast ratio of two luminances, as WCAG defines it: from 1 to 21.
inline float contrast(float a, float b) {
    return (std::max(a, b) + 0.05F) / (std::min(a, b) + 0.05F);
}

} // namespace buckshot::vision
