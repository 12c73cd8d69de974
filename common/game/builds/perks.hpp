// The numbers of the upgrades and relics that act by themselves, which the server applies and clients draw.

#pragma once

#include "common/base/time.hpp"
#include "common/math/angle.hpp"

namespace buckshot::perks {

inline constexpr float horseshoe_radius = 12;
inline constexpr int horseshoe_damage = 2;

/// Where the `nth` of `count` horseshoes is at `tick`, relative to its player.
inline Vec2 horseshoe_offset(int nth, int count, double tick) {
    constexpr float orbit_radius = 78;
    constexpr double lap = to_ticks(1400ms);
    const double laps = tick / lap + static_cast<double>(nth) / count;
    return direction(tau * static_cast<float>(laps - std::floor(laps))) * orbit_radius;
}

inline constexpr float thorn_radius = 75;

/// Herbs start to work this long after the player was last hurt.
inline constexpr Ticks herb_delay = to_ticks(3s);
constexpr float herb_hp_per_second(int level) {
    return 0.3F * static_cast<float>(level);
}

inline constexpr float lightning_range = 320;
inline constexpr float lightning_radius = 55;
inline constexpr int lightning_damage = 8;
constexpr Ticks lightning_interval(int level) {
    return to_ticks(3s) / level;
}

inline constexpr int charge_damage = 6;
inline constexpr float stamp_radius = 150;
inline constexpr int stamp_damage = 12;

// Relics.
inline constexpr float burst_radius = 190; ///< Of the feather, the mirror, the hourglass and the bottle.
inline constexpr float candle_radius = 85;
inline constexpr float wire_length = 480;
inline constexpr float torch_radius = 60;
inline constexpr float locket_radius = 120;

} // namespace buckshot::perks
