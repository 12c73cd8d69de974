#pragma once

#include "common/base/enum_array.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace buckshot {

/// Every simulated object that is not a player or a pellet is an entity of one of these types.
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
    nest,
    quarry,
    villager,
    cart,
    beacon,
    powder_keg,
    web_gate,
    shrine,
    runaway_cart,
    spikes,
    chess_piece,
    broodmother,
    snare,
    sanctuary,
    thrown_keg,
    caltrops,
    crater,
    count,
};

enum class EntityClass : std::uint8_t {
    monster, ///< Counts toward a mode's population limit, and takes part in flocking.
    boss,
    boss_part, ///< Attached to a boss, or spawned by one.
    projectile,
    hazard,
    pickup,
    ally,
    fixture, ///< Part of an objective, or a shrine.
    placed,  ///< Left on the ground by a player's build. It harms only monsters.
};

/// How an entity treats terrain.
enum class Gait : std::uint8_t {
    flies,    ///< Ignores it. Also for whatever deals with terrain itself, as projectiles do.
    walks,    ///< Is blocked by walls and gaps.
    climbs,   ///< Walks, but climbs slowly over an obstacle if the way round is long.
    crosses,  ///< Climbs over every obstacle that it meets.
    smashes,  ///< Climbs, but goes straight through whatever is breakable.
    tramples, ///< Strides over gaps, and flattens every wall that it touches.
};

/// The static data of an entity type, shared by client and server. Its behaviour is defined on the server.
struct EntityDef {
    EntityType type = EntityType::spider;
    std::string_view id; ///< The name used in reports and for the sprite.
    EntityClass entity_class = EntityClass::monster;
    float radius = 0;
    std::uint16_t hp = 1;
    float speed = 0;
    Gait gait = Gait::flies;
    float damage_per_second = 0; ///< Contact damage.
    float hit_damage = 0;        ///< Damage of a single hit, as from a projectile or a dart.
    float attack_radius = 0;     ///< Range of a burst or teleport. Clients draw it as a telegraph.
    int points = 0;
    float spawn_cost = 0; ///< Counts toward the campaign's population limit.
    /// Multiplies force fields and knockback: 0 anchors the entity, and a negative value reverses them.
    float force_scale = 1;
    float light_radius = 0;     ///< Radius of the light that the entity emits.
    float bot_avoid_radius = 0; ///< Extra distance that bots keep.
    bool hostile = true;
    bool attacks = true;    ///< If false, the wind-up is harmless and gets no warning icon.
    bool damageable = true; ///< If false, pellets pass through.
    float bot_priority = 1; ///< Bots prefer targets with a higher value.

    // How the campaign spawns this type.
    int first_wave = 0;            ///< 0 if waves never include this type.
    float spawn_frequency = 1;     ///< Relative weight when choosing the next group's type.
    int group_size = 1;            ///< Base size; groups grow in later waves.
    bool spawns_in_column = false; ///< The group crosses the world in single file.
    bool can_be_elite = false;
    bool respawns_next_wave = true; ///< Survivors of a wave return after the lull.
};

/// A heart tree's HP.
inline constexpr int tree_segments = 3;

inline constexpr auto entity_type_count = enum_count<EntityType>;

extern const std::array<EntityDef, entity_type_count> entity_defs;

inline const EntityDef& def(EntityType type) {
    return entity_defs[static_cast<std::size_t>(type)];
}

/// Whether `type` is a boss or a boss part.
inline bool is_boss_or_part(EntityType type) {
    return def(type).entity_class == EntityClass::boss || def(type).entity_class == EntityClass::boss_part;
}

/// Whether reports count it as a monster, as they do not a projectile or a pickup.
inline bool is_creature(EntityType type) {
    return def(type).entity_class == EntityClass::monster || is_boss_or_part(type);
}

} // namespace buckshot
