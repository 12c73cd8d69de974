#pragma once

#include "common/base/time.hpp"
#include "common/math/aabb.hpp"
#include "common/math/vec2.hpp"

#include <cstdint>

namespace buckshot {

/// Counts up from 1 while a server runs, so it is never reused.
enum class PlayerId : std::uint32_t { none = 0 };
/// Counts up from 1 in each run.
using EntityId = std::uint32_t;
using Score = std::int32_t;

enum class LifeState : std::uint8_t {
    alive,
    cocooned,
    away, ///< The connection is silent, so the player can neither act nor be hurt.
    out,  ///< The player has no lives left and is spectating.
    count,
};

enum class Outcome : std::uint8_t { running, lost, won, count };

/// The constants that client and server both need.
namespace tuning {

inline constexpr float world_size = 2200;
inline constexpr Aabb world{{0, 0}, {world_size, world_size}};
/// The area visible on a 16:9 screen, in world units.
inline constexpr Vec2 standard_view{1280, 720};

inline constexpr int max_players = 16;
inline constexpr int max_entities = 10'000;
inline constexpr int max_entity_hp = 32'000;
inline constexpr int max_wave = 999;

inline constexpr float player_radius = 14;
inline constexpr float player_speed = 210;
inline constexpr int player_hp = 100;
inline constexpr float giant_radius = 30;
inline constexpr float muzzle_offset = 26;
inline constexpr float pellet_speed = 900;

inline constexpr Ticks roll_time = to_ticks(200ms);
inline constexpr Ticks dodge_cooldown = to_ticks(2s);
inline constexpr Ticks stun_time = to_ticks(6s);
inline constexpr Ticks ghost_time = to_ticks(8s);
inline constexpr Ticks knockback_time = to_ticks(150ms);
inline constexpr int max_coins = 99'999;
/// Where the campaign's players leave the carriage.
inline constexpr Vec2 carriage_position{620, 1100};

inline constexpr float rescue_radius = 60;
inline constexpr Ticks rescue_time = to_ticks(2500ms);
inline constexpr Ticks cocoon_time = to_ticks(30s);
/// How long a monster stays marked, once a cocooned player has pointed it out.
inline constexpr Ticks mark_time = to_ticks(4s);
inline constexpr int freed_hp = 40;
inline constexpr Ticks arrival_protection = to_ticks(3s);
inline constexpr Ticks burrow_time = to_ticks(400ms);

/// The furthest that lag compensation rewinds to test against the world as a player saw it.
inline constexpr Ticks max_lag_compensation = to_ticks(400ms);

} // namespace tuning

/// The area that a camera of `size` shows when it follows `focus` and stops at the world's edges.
constexpr Aabb view_around(Vec2 focus, Vec2 size) {
    const Vec2 half = Aabb{{}, tuning::world.centre()}.clamp(size / 2);
    return Aabb::around(Aabb{half, tuning::world.max - half}.clamp(focus), size / 2);
}

} // namespace buckshot
