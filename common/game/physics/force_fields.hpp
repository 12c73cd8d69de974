#pragma once

#include "common/base/time.hpp"
#include "common/math/vec2.hpp"

#include <span>

namespace buckshot {

enum class ForceFieldKind : std::uint8_t {
    pull,       ///< Toward its centre, and harder the nearer.
    ripple,     ///< A ring that spreads to its reach over its life, and drags inward as it passes.
    turbulence, ///< Every way, by noise.
    web,        ///< Slows players to `strength` percent.
    count,
};

/// A force that stays in one place. It is in whole numbers, so that a client predicts it exactly.
struct ForceField {
    static constexpr int max_radius = 4095;
    static constexpr int max_strength = 1023;
    static constexpr Ticks forever = 0xFFF'FFFF;
    /// How far a ripple is felt to either side of its ring.
    static constexpr float ripple_width = 56;

    ForceFieldKind kind = ForceFieldKind::pull;
    std::int32_t x = 0;
    std::int32_t y = 0;
    int radius = 1;
    int strength = 0; ///< Units a second, at most.
    Ticks age = 0;
    Ticks lifetime = forever;

    [[nodiscard]] Vec2 centre() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    /// For somebody who sees the world `lag` ticks late.
    [[nodiscard]] bool is_active(Ticks lag = 0) const { return age - lag >= 0 && age - lag < lifetime; }
    /// Of a ripple that is `ticks` old.
    [[nodiscard]] float ring_radius(float ticks) const {
        return static_cast<float>(radius) * ticks / static_cast<float>(lifetime);
    }
    bool operator==(const ForceField&) const = default;
};

/// The fields as they were `lag` ticks ago. A player feels those that were on their screen, so they
/// know of each before it moves them.
struct MoveEnvironment {
    std::span<const ForceField> force_fields;
    Ticks lag = 0;

    /// The velocity with which they carry a thing along.
    [[nodiscard]] Vec2 force_at(Vec2 position) const;
    /// The share of their speed that a player keeps.
    [[nodiscard]] float slow_factor_at(Vec2 position) const;
};

} // namespace buckshot
