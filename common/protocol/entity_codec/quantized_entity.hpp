#pragma once

#include "common/game/state/appearance.hpp"
#include "common/protocol/snapshot.hpp"

#include <memory>
#include <span>

namespace buckshot::entity_codec {

/// An entity as both the server and the client know it. All fields are integers, so the two agree exactly.
struct QuantizedEntity {
    static constexpr int steps_per_unit = 8;
    static constexpr int max_coordinate = static_cast<int>(tuning::world_size) * steps_per_unit;
    /// Velocity is in sixteenths of a step per tick.
    static constexpr int velocity_shift = 4;
    static constexpr float velocity_scale = (steps_per_unit << velocity_shift) * tick_seconds;

    EntityId id = 0;
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t vx = 0;
    std::int16_t vy = 0;
    std::uint16_t hp = 0;
    Appearance appearance;
    EntityType type = EntityType::spider;
    std::uint8_t burrow = 0;             ///< Ticks until the entity finishes burrowing up.
    std::uint8_t ticks_extrapolated = 0; ///< Ticks since the position was last corrected.

    [[nodiscard]] Vec2 position() const {
        return Vec2{static_cast<float>(x), static_cast<float>(y)} / steps_per_unit;
    }
    [[nodiscard]] Vec2 velocity() const {
        return Vec2{static_cast<float>(vx), static_cast<float>(vy)} * (1 / velocity_scale);
    }
    bool operator==(const QuantizedEntity&) const = default;
};

constexpr std::int16_t to_coordinate(int steps) {
    return static_cast<std::int16_t>(std::clamp(steps, 0, QuantizedEntity::max_coordinate));
}

constexpr std::int16_t to_velocity(int speed) {
    return static_cast<std::int16_t>(std::clamp(speed, -INT16_MAX, +INT16_MAX));
}

constexpr void extrapolate_in_place(QuantizedEntity& entity, Ticks ticks) {
    constexpr int half = 1 << (QuantizedEntity::velocity_shift - 1);
    entity.x = to_coordinate(entity.x + ((entity.vx * ticks + half) >> QuantizedEntity::velocity_shift));
    entity.y = to_coordinate(entity.y + ((entity.vy * ticks + half) >> QuantizedEntity::velocity_shift));
    entity.burrow = static_cast<std::uint8_t>(std::max(entity.burrow - ticks, 0));
    entity.ticks_extrapolated =
        static_cast<std::uint8_t>(std::min(entity.ticks_extrapolated + ticks, UINT8_MAX));
}

/// Dead reckoning: the entity after `ticks` at constant velocity.
constexpr QuantizedEntity extrapolate(QuantizedEntity entity, Ticks ticks) {
    extrapolate_in_place(entity, ticks);
    return entity;
}

inline bool is_near(const QuantizedEntity& entity, const Precision& precision) {
    bool near = false;
    for (const Focus& focus : precision.foci) {
        const int dx = entity.x / QuantizedEntity::steps_per_unit - focus.x;
        const int dy = entity.y / QuantizedEntity::steps_per_unit - focus.y;
        near = near || dx * dx + dy * dy <= Precision::near_radius * Precision::near_radius;
    }
    return near;
}

/// Why an entity has gone from a client's view. One that has merely moved out of it has no Departure.
struct Departure {
    enum class Cause : std::uint8_t { killed, despawned, teleported };
    /// Enough to time a departure exactly when the snapshot before was lost.
    static constexpr Ticks max_age = 5;

    EntityId id = 0;
    Cause cause = Cause::killed;
    Ticks age = 0; ///< In a chunk, how long before the chunk's tick it happened, up to `max_age`.

    bool operator==(const Departure&) const = default;
};

/// The decoded contents of an EntityChunk, identical on the server and the client.
struct QuantizedChunk {
    /// A chunk older than this is not used as a baseline.
    static constexpr Ticks max_baseline_age = 90;

    ChunkNumber number = 0;
    Tick tick = 0;
    IdRange ids;
    Precision precision;
    std::vector<QuantizedEntity> entities; ///< In order of id.
    std::vector<Departure> departures;     ///< In order of id. Each is repeated until it is acknowledged.

    [[nodiscard]] std::span<const QuantizedEntity> entities_from(EntityId first) const {
        return {std::ranges::lower_bound(entities, first, {}, &QuantizedEntity::id), entities.end()};
    }
};

using SharedChunk = std::shared_ptr<const QuantizedChunk>;

} // namespace buckshot::entity_codec
