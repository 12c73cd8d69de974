#pragma once

#include "common/game/state/appearance.hpp"
#include "common/protocol/snapshot.hpp"

#include <memory>
#include <span>

namespace buckshot::crowd {

/// What both ends believe about a monster. It is in whole numbers, so that they agree exactly.
struct Track {
    static constexpr int steps_per_unit = 8;
    static constexpr int max_coordinate = static_cast<int>(rules::world_size) * steps_per_unit;
    /// Velocity is in sixteenths of a step per tick.
    static constexpr int velocity_shift = 4;
    static constexpr float velocity_scale = (steps_per_unit << velocity_shift) * tick_seconds;

    MonsterId id = 0;
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t vx = 0;
    std::int16_t vy = 0;
    std::uint16_t hp = 0;
    Guise guise;
    MonsterKind kind = MonsterKind::spider;
    std::uint8_t burrow = 0;  ///< Ticks until it has burrowed up.
    std::uint8_t coasted = 0; ///< Ticks since it was last corrected.

    [[nodiscard]] Vec2 position() const {
        return Vec2{static_cast<float>(x), static_cast<float>(y)} / steps_per_unit;
    }
    [[nodiscard]] Vec2 velocity() const {
        return Vec2{static_cast<float>(vx), static_cast<float>(vy)} * (1 / velocity_scale);
    }
    bool operator==(const Track&) const = default;
};

constexpr std::int16_t to_coordinate(int steps) {
    return static_cast<std::int16_t>(std::clamp(steps, 0, Track::max_coordinate));
}

constexpr std::int16_t to_velocity(int speed) {
    return static_cast<std::int16_t>(std::clamp(speed, -INT16_MAX, +INT16_MAX));
}

constexpr void move_on(Track& track, Ticks ticks) {
    constexpr int half = 1 << (Track::velocity_shift - 1);
    track.x = to_coordinate(track.x + ((track.vx * ticks + half) >> Track::velocity_shift));
    track.y = to_coordinate(track.y + ((track.vy * ticks + half) >> Track::velocity_shift));
    track.burrow = static_cast<std::uint8_t>(std::max(track.burrow - ticks, 0));
    track.coasted = static_cast<std::uint8_t>(std::min(track.coasted + ticks, UINT8_MAX));
}

/// Where a track leads after `ticks`.
constexpr Track coast(Track track, Ticks ticks) {
    move_on(track, ticks);
    return track;
}

constexpr bool is_near(const Track& track, const Precision& precision) {
    const int dx = track.x / Track::steps_per_unit - precision.focus_x;
    const int dy = track.y / Track::steps_per_unit - precision.focus_y;
    return dx * dx + dy * dy <= Precision::near_reach * Precision::near_reach;
}

/// A MonsterPart as both ends understand it.
struct TrackedPart {
    /// No part is predicted from one older than this.
    static constexpr Ticks max_baseline_age = 90;

    PartNumber number = 0;
    Tick tick = 0;
    IdRange ids;
    Precision precision;
    std::vector<Track> tracks; ///< In order of id.

    [[nodiscard]] std::span<const Track> tracks_from(MonsterId first) const {
        return {std::ranges::lower_bound(tracks, first, {}, &Track::id), tracks.end()};
    }
};

using SharedPart = std::shared_ptr<const TrackedPart>;

} // namespace buckshot::crowd
