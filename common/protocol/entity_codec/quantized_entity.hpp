#pragma once

#include "common/game/state/appearance.hpp"
#include "common/protocol/snapshot.hpp"

#include <memory>
#include <span>

namespace buckshot::entity_codec {

/// An entity as both the server and the client know it. All fields are integers, so the two agree exactly.
struct QuantizedEntity {
    static constexpr int position_shift = 3;
    static constexpr int steps_per_unit = 1 << position_shift;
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

constexpr int clamp_coordinate(int steps) {
    return std::min(std::max(steps, 0), int{QuantizedEntity::max_coordinate});
}

constexpr int clamp_velocity(int speed) {
    return std::min(std::max(speed, -INT16_MAX), +INT16_MAX);
}

/// A coordinate in world units, in steps. A negative one becomes 0, so adding a half rounds well enough, and
/// unlike `std::lround` it can be vectorised.
constexpr int to_steps(float coordinate) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings)
    return clamp_coordinate(static_cast<int>(coordinate * QuantizedEntity::steps_per_unit + 0.5F));
}

/// Whether a position, in steps, is in the zone of `Precision::near`.
constexpr bool is_near(int x, int y, ViewFocus focus) {
    const int dx = (x >> QuantizedEntity::position_shift) - focus.x;
    const int dy = (y >> QuantizedEntity::position_shift) - focus.y;
    return dx * dx + dy * dy <= Precision::near_radius * Precision::near_radius;
}

inline bool is_near(int x, int y, const Precision& precision) {
    unsigned near = 0;
    for (const ViewFocus focus : precision.foci) {
        near |= static_cast<unsigned>(is_near(x, y, focus));
    }
    return near != 0;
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

/// The most bytes that one entity's records and the `end` record can add to a chunk's code.
inline constexpr std::size_t max_record_size = 72;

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
