#include "common/game/terrain/plants.hpp"

#include "common/game/defs/tuning.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr std::size_t tree_count = 190;
constexpr std::size_t tuft_count = 1500;
constexpr float tree_spacing = 84;
/// No trees grow this close to the centre, where the players start.
constexpr float clearing_radius = 170;

Plant random_plant(Random& random) {
    const Vec2 position{random.range(0, tuning::world_size), random.range(0, tuning::world_size)};
    return {position, static_cast<std::uint32_t>(random.next())};
}

bool can_place_tree(const std::vector<Plant>& trees, Vec2 position) {
    const auto too_close = [position](const Plant& tree) {
        return distance(tree.position, position) < tree_spacing;
    };
    return distance(position, tuning::world.centre()) > clearing_radius &&
           std::ranges::none_of(trees, too_close);
}

void sort_by_y(std::vector<Plant>& plants) {
    std::ranges::sort(plants, {},
                      [](const Plant& plant) { return std::pair(plant.position.y, plant.variety); });
}

} // namespace

Forest generate_forest(Seed seed) {
    Random random{mix(seed, 0xF0BE57)};
    Forest forest;
    while (forest.trees.size() < tree_count) {
        if (const Plant tree = random_plant(random); can_place_tree(forest.trees, tree.position)) {
            forest.trees.push_back(tree);
        }
    }
    while (forest.grass.size() < tuft_count) {
        forest.grass.push_back(random_plant(random));
    }
    sort_by_y(forest.trees);
    sort_by_y(forest.grass);
    return forest;
}

} // namespace buckshot
