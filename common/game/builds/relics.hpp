#pragma once

#include "common/base/enum_array.hpp"
#include "common/game/defs/player_stats.hpp"

#include <array>
#include <string_view>

namespace buckshot {

enum class Relic : std::uint8_t {
    phoenix_feather,
    iron_acorn,
    silver_bullet,
    hand_mirror,
    hourglass,
    trophy_skull,
    corpse_candle,
    spur,
    berry_basket,
    storm_bottle,
    shears,
    spyglass,
    skipping_stone,
    clover,
    glass_heart,
    blood_pact,
    millstone,
    perfume,
    wolf_tooth,
    imp,
    wire,
    torch,
    locket,
    passing_bell,
    count,
};

using Relics = EnumArray<Relic, bool>;

enum class RelicKind : std::uint8_t {
    plain,
    cursed, ///< Strong, at a price. It is only ever chosen, and never comes out of a chest.
    team,   ///< Needs a teammate, so it is not offered to a player who is alone.
};

struct RelicDef {
    Relic relic = Relic::phoenix_feather;
    std::string_view id; ///< The name used in reports and files.
    std::string_view title;
    std::string_view description;
    RelicKind kind = RelicKind::plain;
    Ticks cooldown = 0; ///< The least time between two uses.
    /// Applies what the relic does to movement or firing, which clients predict. It is called last. Any other
    /// rule is in server/sim/builds/relic_rules.cpp.
    void (*apply)(PlayerStats&) = [](PlayerStats&) {};
};

extern const std::array<RelicDef, enum_count<Relic>> relic_defs;

inline const RelicDef& def(Relic relic) {
    return relic_defs[static_cast<std::size_t>(relic)];
}

} // namespace buckshot
