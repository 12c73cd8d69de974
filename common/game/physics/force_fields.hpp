#pragma once

#include "common/base/time.hpp"
#include "common/game/terrain/terrain.hpp"
#include "common/math/vec2.hpp"

#include <span>

namespace buckshot {

enum class ForceFieldKind : std::uint8_t {
    pull,       ///< Pulls toward the centre, more strongly closer to it.
    ripple,     ///< A ring that expands to `radius` over `lifetime`, and pulls inward as it passes.
    turbulence, ///< Pushes in directions given by noise.
    web,        ///< Slows players to `strength` percent.
    burst,      ///< Pushes outward, and weakens over its `lifetime`.
    rally,      ///< Moves nothing, but reloads and hastens the players in it.
    count,
};

/// A stationary force field. Its members are integers, so they replicate without loss and client-side
/// prediction computes exactly the same force as the server.
struct ForceField {
    static constexpr int max_radius = 4095;
    static constexpr int max_strength = 1023;
    static constexpr Ticks forever = 0xFFF'FFFF;
    /// How far a ripple acts to either side of its ring.
    static constexpr float ripple_width = 56;

    ForceFieldKind kind = ForceFieldKind::pull;
    std::int32_t x = 0;
    std::int32_t y = 0;
    int radius = 1;
    int strength = 0; ///< Peak speed in units per second; for a web, a percentage.
    Ticks age = 0;
    Ticks lifetime = forever;

    [[nodiscard]] Vec2 centre() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    /// Whether the field was active `lag` ticks ago.
    [[nodiscard]] bool is_active(Ticks lag = 0) const { return age - lag >= 0 && age - lag < lifetime; }
    /// The radius of a ripple's ring at an age of `ticks`.
    [[nodiscard]] float ring_radius(float ticks) const {
        return static_cast<float>(radius) * ticks / static_cast<float>(lifetime);
    }
    bool operator==(const ForceField&) const = default;
};

/// The terrain, and the force fields as they were `lag` ticks ago. A player is moved by the fields at their
/// view tick, so their client has received each field before it has to predict the field's effect.
struct MoveEnvironment {
    std::span<const ForceField> force_fields;
    Ticks lag = 0;
    TerrainView terrain;

    /// The fields that move a player with this lag. Players move before entities add or end fields, so one
    /// with no lag gets the fields of the tick before. So that lag changes nothing, everyone does. The same
    /// goes for the terrain.
    static MoveEnvironment for_player(std::span<const ForceField> force_fields, Ticks lag,
                                      const Terrain& terrain, Tick view_tick) {
        return {force_fields, lag + 1, {terrain, view_tick - 1}};
    }

    /// The velocity that the fields add at `position`, in units per second.
    [[nodiscard]] Vec2 force_at(Vec2 position) const;
    /// The fraction of walking speed that a player keeps at `position`: below 1 in a web or on slow ground.
    [[nodiscard]] float slow_factor_at(Vec2 position) const;
    [[nodiscard]] bool has_rally_at(Vec2 position) const;
};

} // namespace buckshot
