#pragma once

#include "common/base/enum_array.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace buckshot {

/// Everything in the forest that is not a player or a pellet is one of these.
enum class MonsterKind : std::uint8_t {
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
    device,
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
    rabbit,
    heart_tree,
    count,
};

enum class Role : std::uint8_t {
    monster, ///< Counts toward a mode's limit, and jostles with its neighbours.
    boss,
    part, ///< Of a boss, or made by one.
    shot,
    hazard,
    pickup,
    ally,
};

/// What both ends know about a kind of monster. How it behaves is the server's business.
struct MonsterTraits {
    MonsterKind kind = MonsterKind::spider;
    std::string_view id; ///< Its name in reports, and its sprite's.
    Role role = Role::monster;
    float radius = 0;
    std::uint16_t hp = 1;
    float speed = 0;
    float damage_per_second = 0; ///< Of its touch.
    float blow = 0;              ///< The damage that it does at once, as a shot or a dart does.
    float reach = 0;             ///< Of its burst or its teleport, which a client draws as a warning.
    int points = 0;
    float weight = 0; ///< Toward the campaign's limit.
    float pulled = 1; ///< How far pulls and knocks move it: 0 if it is anchored, and below that against them.
    float light = 0;  ///< The radius that it lights.
    float caution = 0; ///< How much further off a bot keeps.
    bool hostile = true;
    bool attacks = true;  ///< Otherwise its wind-up hurts nobody, and needs no warning sign.
    bool hurtable = true; ///< Otherwise pellets pass it by.
    float priority = 1;   ///< How much sooner a bot shoots it.

    // How the campaign sends it.
    int debut = 0;       ///< Its first wave; 0 for never.
    float frequency = 1; ///< Of its groups, against the other kinds'.
    int group = 1;       ///< How many come together at first.
    bool files = false;  ///< They come in single file, and pass on.
    bool returns = true; ///< After a lull, if it outlived the wave.
};

inline constexpr auto monster_kind_count = count_of<MonsterKind>;

extern const std::array<MonsterTraits, monster_kind_count> monster_kinds;

inline const MonsterTraits& traits(MonsterKind kind) {
    return monster_kinds[static_cast<std::size_t>(kind)];
}

/// Whether it is a boss, or a part of one.
inline bool is_of_a_boss(MonsterKind kind) {
    return traits(kind).role == Role::boss || traits(kind).role == Role::part;
}

} // namespace buckshot
