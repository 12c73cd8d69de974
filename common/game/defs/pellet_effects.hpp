#pragma once

#include "common/base/time.hpp"

#include <cstdint>

namespace buckshot {

enum class PelletKind : std::uint8_t {
    pellet,
    slug,
    lance, ///< The long gun's full charge, or a silver bullet.
    cannonball,
    blade, ///< A bayonet's stab or a scythe's sweep: a wide pellet with almost no range.
    shell, ///< A mortar's shell. It flies over everything, and only shows where the burst will be.
};

/// What a pellet does. A number that is named after an upgrade is that upgrade's level.
struct PelletEffects {
    PelletKind kind = PelletKind::pellet;
    std::uint8_t damage = 1;
    std::uint8_t damage_scale = 1;
    std::uint8_t radius = 0;
    std::uint8_t piercing = 0; ///< This and the next four count down as the pellet flies.
    std::uint8_t ricochets = 0;
    std::uint8_t through = 0; ///< How many monsters that survive it the pellet can pass straight through.
    std::uint8_t returns = 0; ///< How often it turns round at the end of its range.
    std::uint8_t wall_bounces = 0;
    std::uint8_t fire = 0;
    std::uint8_t frost = 0;
    std::uint8_t blast = 0;
    std::uint8_t kick = 0;
    std::uint8_t leech = 0;
    bool dazes = false;
    bool demolishes = false; ///< Breaks a breakable tile at once.
    bool spreads = false;    ///< Its burn and chill last longer, and pass to neighbours.
    bool long_shot = false;  ///< Does double damage beyond `long_shot_distance`.
    bool kindled_by_friends = false;
    bool craters = false;
    bool shatters = false;
    bool thunders = false; ///< If it dazes, it also calls lightning.
    bool whirls = false;   ///< Instead of turning round it circles, and does double damage.
    bool electric = false; ///< This and the next change only how it looks.
    bool tracer = false;

    [[nodiscard]] bool is_slug() const { return kind == PelletKind::slug || kind == PelletKind::lance; }
    bool operator==(const PelletEffects&) const = default;
};

} // namespace buckshot

/// What each level of an upgrade makes a pellet do. The simulation applies these, and menus quote them.
namespace buckshot::pellet_effects {

inline constexpr int slug_damage = 5;
inline constexpr int cannonball_damage = 8;
inline constexpr int silver_bullet_damage = 6;
inline constexpr float long_shot_distance = 150;
inline constexpr Ticks daze_time = to_ticks(900ms);
/// The witch's burns and chills last this percentage of the usual time.
inline constexpr int spreading_time_percent = 160;
/// A slug's damage to a chilled monster is multiplied by these, without and with Shatter.
inline constexpr int brittle_damage_scale = 2;
inline constexpr int shatter_damage_scale = 3;

/// A burning entity loses `burn_damage` every `burn_interval`.
inline constexpr Ticks burn_time = to_ticks(3s);
inline constexpr Ticks burn_interval = to_ticks(500ms);

constexpr int burn_damage(int level) {
    return level;
}

constexpr Ticks chill_time(int level) {
    return to_ticks(1200ms) * level;
}

/// World units for each point of the pellet's damage.
constexpr float kick_distance(int level) {
    return 12 * static_cast<float>(level);
}

constexpr float blast_radius(int level) {
    return 45 + 18 * static_cast<float>(level);
}

constexpr int blast_damage(int level) {
    return 2 * level;
}

/// HP restored by each kill.
constexpr float leech_hp(int level) {
    return 0.15F * static_cast<float>(level);
}

} // namespace buckshot::pellet_effects
