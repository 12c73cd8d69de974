#pragma once

#include "common/base/enum_array.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace buckshot {

/// Everything in the forest that is not a player or a pellet is one of these.
enum class EntityType : std::uint8_t {
    spider,
    large,
    spiderling,
    spitter,
    marcher,
    weaver,
    drifter,
    dart,
    stunner,
    wisp,
    blinker,
    stalker,
    stitched,
    sinkhole,
    negative,
    guard,
    monkey,
    rival,
    egg,
    cannoneer,
    cannon,
    gravitron,
    rocket,
    pulsar,
    gravity_device,
    hydra,
    neck,
    clockwork,
    queen,
    venom,
    bolt,
    ball,
    banana,
    buckshot,
    web,
    pickup,
    companion,
    heart_tree,
    count,
};

enum class EntityClass : std::uint8_t {
    monster, ///< Counts toward a mode's limit, and jostles with its neighbours.
    boss,
    boss_part, ///< Of a boss, or made by one.
    projectile,
    hazard,
    pickup,
    ally,
};

/// What both ends know about a kind of monster. How it behaves is the server's business.
struct EntityDef {
    EntityType type = EntityType::spider;
    std::string_view id; ///< Its name in reports, and its sprite's.
    EntityClass entity_class = EntityClass::monster;
    float radius = 0;
    std::uint16_t hp = 1;
    float speed = 0;
    float damage_per_second = 0; ///< Of its touch.
    float hit_damage = 0;        ///< The damage that it does at once, as a shot or a dart does.
    float attack_radius = 0;     ///< Of its burst or its teleport, which a client draws as a warning.
    int points = 0;
    float spawn_cost = 0; ///< Toward the campaign's limit.
    float force_scale =
        1; ///< How far pulls and knocks move it: 0 if it is anchored, and below that against them.
    float light_radius = 0;     ///< The radius that it lights.
    float bot_avoid_radius = 0; ///< How much further off a bot keeps.
    bool hostile = true;
    bool attacks = true;    ///< Otherwise its wind-up hurts nobody, and needs no warning sign.
    bool damageable = true; ///< Otherwise pellets pass it by.
    float bot_priority = 1; ///< How much sooner a bot shoots it.

    // How the campaign sends it.
    int first_wave = 0;             ///< Its first wave; 0 for never.
    float spawn_frequency = 1;      ///< Of its groups, against the other kinds'.
    int group_size = 1;             ///< How many come together at first.
    bool spawns_in_column = false;  ///< They come in single file, and pass on.
    bool respawns_next_wave = true; ///< After a lull, if it outlived the wave.
};

/// A heart tree's HP.
inline constexpr int tree_segments = 3;

inline constexpr auto entity_type_count = enum_count<EntityType>;

extern const std::array<EntityDef, entity_type_count> entity_defs;

inline const EntityDef& def(EntityType type) {
    return entity_defs[static_cast<std::size_t>(type)];
}

/// Whether it is a boss, or a part of one.
inline bool is_boss_or_part(EntityType type) {
    return def(type).entity_class == EntityClass::boss || def(type).entity_class == EntityClass::boss_part;
}

} // namespace buckshot
