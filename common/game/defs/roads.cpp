#include "common/game/defs/roads.hpp"

namespace buckshot {

// clang-format off
constexpr std::array<RoadDef, enum_count<Road>> road_defs = std::to_array<RoadDef>({
    {.road = Road::night, .id = "night", .title = "BY NIGHT",
     .hardship = "You see only what is close.", .reward = "Monsters drop 50% more coins.",
     .sight_radius = 330, .coin_scale = 1.5F},
    {.road = Road::storm, .id = "storm", .title = "INTO THE STORM",
     .hardship = "Gusts push you and your pellets.", .reward = "Lightning strikes the monsters.",
     .wind = 70, .lightning = true},
    {.road = Road::swarm, .id = "swarm", .title = "THROUGH THE SWARM",
     .hardship = "A third more monsters.", .reward = "A free upgrade for everyone.",
     .spawn_scale = 1.33F, .free_upgrade = true},
    {.road = Road::merchant, .id = "merchant", .title = "THE MERCHANT'S WAY",
     .hardship = "Three elites in every wave.", .reward = "Upgrades cost a quarter less.",
     .elites_per_wave = 3, .price_percent = 75},
});
// clang-format on
static_assert(in_order(road_defs, &RoadDef::road));

} // namespace buckshot
