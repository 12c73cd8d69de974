// The numbers of the hunters' skills, which the server applies and clients predict and draw.

#pragma once

#include "common/base/time.hpp"
#include "common/math/angle.hpp"

#include <algorithm>

namespace buckshot::skills {

inline constexpr Ticks max_cooldown = to_ticks(30s);

inline constexpr float rally_radius = 260;
inline constexpr Ticks haste_time = to_ticks(4s);
inline constexpr float haste_speed_scale = 1.3F;

inline constexpr int snare_count = 3;
inline constexpr float snare_spacing = 70;
inline constexpr float snare_burst_radius = 70;
inline constexpr int snare_damage = 8;
inline constexpr Ticks snare_hold_time = to_ticks(3s);

inline constexpr float sanctuary_radius = 120;
inline constexpr Ticks sanctuary_time = to_ticks(6s);
inline constexpr float sanctuary_hp_per_second = 3.5F;

inline constexpr Ticks shield_time = to_ticks(3s);
inline constexpr float shield_radius = 60;
/// The cosine of the angle that the shield covers to either side of the aim.
inline constexpr float shield_min_alignment = 0.35F;

/// A snare or a keg is in the air for this long. A keg then lies for `keg_fuse_time`.
inline constexpr Ticks toss_time = to_ticks(400ms);
inline constexpr Ticks keg_fuse_time = to_ticks(400ms);
inline constexpr float keg_radius = 115;
inline constexpr int keg_damage = 14;

inline constexpr float hex_radius = 130;
inline constexpr Ticks hex_time = to_ticks(6s);
inline constexpr std::size_t max_hexed = 24;

/// Where a skill lands for a player who points `reach` away. 0 is for a device that has no pointer.
inline Vec2 target_of(Vec2 position, Angle aim, float reach) {
    return position + aim.unit() * (reach > 0 ? std::clamp(reach, 60.0F, 340.0F) : 200);
}

/// Where the `nth` snare lands, from 0.
inline Vec2 snare_position(Vec2 target, Angle aim, int nth) {
    return target +
           perpendicular(aim.unit()) * (snare_spacing * static_cast<float>(2 * nth - snare_count + 1) / 2);
}

} // namespace buckshot::skills
