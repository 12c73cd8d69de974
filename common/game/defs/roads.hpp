#pragma once

#include "common/base/enum_array.hpp"

#include <cstdint>
#include <string_view>

namespace buckshot {

/// A way into an act of the campaign, which the team votes for after the boss before it. Its hardship and its
/// reward last for that act.
enum class Road : std::uint8_t { night, storm, swarm, merchant, count };

/// The two roads that are on offer.
using RoadOffer = std::array<Road, 2>;

struct RoadDef {
    Road road = Road::night;
    std::string_view id; ///< The name used in saved files.
    std::string_view title;
    std::string_view hardship;
    std::string_view reward;

    float sight_radius = 0; ///< If above 0, it is dark beyond this distance from a player.
    int wind = 0;           ///< The peak speed of gusts, in units per second.
    bool lightning = false;
    float spawn_scale = 1;
    int elites_per_wave = 1;
    float coin_scale = 1; ///< Multiplies the chance that a monster drops a coin.
    int price_percent = 100;
    bool free_upgrade = false; ///< Every player gets one as the act begins.
};

extern const std::array<RoadDef, enum_count<Road>> road_defs;

inline const RoadDef& def(Road road) {
    return road_defs[static_cast<std::size_t>(road)];
}

} // namespace buckshot
