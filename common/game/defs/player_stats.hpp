#pragma once

#include "common/base/time.hpp"
#include "common/game/defs/pellet_effects.hpp"
#include "common/game/defs/tuning.hpp"

namespace buckshot {

/// How a gun gets its shells back.
enum class Loading : std::uint8_t {
    all_at_once,
    one_by_one, ///< `reload_time` is for each shell, and a shot ends the loading.
    cools,      ///< The shells stand for heat. They return while it rests, and with none left it overheats.
};

enum class Trigger : std::uint8_t {
    direct,
    charged, ///< Holding it tightens the spread, and letting go fires.
    lobbed,  ///< The pellets burst from the point that the player aims at.
};

enum class Skill : std::uint8_t { none, rally, snares, sanctuary, shield, keg, hex, count };

/// What a shot fires besides its cone of pellets. A percentage is of the pellets in that cone.
struct ShotPattern {
    int weight_percent = 100; ///< The gun's `pellet_percent`.
    int rear_percent = 0;
    bool fires_sideways = false;
    int ring_pellets = 0; ///< With the last shell.
    int dazing_pellets = 0;
    int echoes = 0;
    int echo_percent = 0;
    int blades = 0; ///< Evenly spaced round the player, with the first along the aim.
    int blade_damage = 0;
    bool cannonball = false;
    bool silver_bullet = false;
    bool doubles_after_dodge = false;

    bool operator==(const ShotPattern&) const = default;
};

/// What a build does apart from its shots. A number that is named after an upgrade is that upgrade's level.
struct Perks {
    int max_hp = tuning::player_hp;
    int rescue_speed = 1;
    int blast_percent = 100; ///< Scales the radius of every blast that the player causes.
    int horseshoes = 0;
    int thorn_damage = 0;
    int herbs = 0;
    int caltrop_damage = 0;
    int lightning = 0;
    bool shares_berries = false;
    bool dodge_reloads = false;
    bool dodge_charges = false; ///< A roll hurts and throws the monsters in its way.
    bool dodge_stamps = false;  ///< A roll stays in place, and hurts everything near.
    bool unhindered = false;    ///< Is never slowed or stunned.
    bool saves_shells = false;  ///< Every other shot uses none.
    bool reloads_with_blood = false;
    bool fires_by_itself = false;

    bool operator==(const Perks&) const = default;
};

/// What a player and their shotgun can do. The defaults are Classic's; a mode may start with others,
/// and a build adds to them.
struct PlayerStats {
    static constexpr int max_capacity = 63;
    static constexpr int max_pellets = 127;
    static constexpr Ticks max_weapon_delay = 127;

    int capacity = 2;
    Ticks cooldown = to_ticks(330ms);
    Ticks reload_time = to_ticks(1050ms);
    int pellets = 9;
    int spread_milliradians = 340; ///< Half-angle of the pellet cone.
    int range_percent = 100;
    int pierce = 0;           ///< How many monsters a pellet may kill and still fly on.
    Ticks dodge_cooldown = 0; ///< 0 disables dodging.
    bool slithers = false;    ///< Snake movement: once moving, the player can only turn.
    bool has_skill = false;   ///< Whether the mode lets hunters use their skills.
    bool in_lull = false;     ///< Nothing that a build does by itself may fire the gun.

    // Only a build changes the fields below, so they are derived from it and never sent.
    Loading loading = Loading::all_at_once;
    Trigger trigger = Trigger::direct;
    Ticks recoil = 0;   ///< How long each shot pushes the player back.
    int barrels = 1;    ///< How many shells a shot may fire at once.
    bool choke = false; ///< The player sets the spread.
    int slugs = 0;      ///< How many of the pellets are heavy.
    PelletEffects effects;
    ShotPattern pattern;
    int speed_percent = 100;
    int damage_taken_percent = 100; ///< Scales damage to the player.
    int power_percent = 100;        ///< Scales power-up durations.
    int magnet_radius = 70;
    Skill skill = Skill::none;
    Ticks skill_cooldown = 0;
    Perks perks;

    /// How long the trigger of a charged gun must be held for a single slug.
    [[nodiscard]] Ticks charge_time() const { return 2 * cooldown + to_ticks(100ms); }
    bool operator==(const PlayerStats&) const = default;
};

} // namespace buckshot
