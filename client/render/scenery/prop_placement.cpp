#include "client/render/scenery/prop_placement.hpp"

namespace buckshot::render {
namespace {

/// Half the size of the area that a tree keeps clear.
constexpr Vec2 tree_clearance{16, 12};
/// A tree this far south of a clearing is still tall enough to hide part of it.
constexpr float standing_height = 70;

/// Plants two close rows of trees along the north, west and south of a clearing.
void plant_clearing_border(Aabb clearing, std::vector<Plant>& trees, Random& random) {
    constexpr float spacing = 66;
    constexpr float jitter = 16;
    const auto plant_row = [&](Vec2 from, Vec2 to) {
        const auto count = static_cast<int>(distance(from, to) / spacing);
        for (int i = 0; i < count; ++i) {
            const Vec2 offset{random.range(-jitter, jitter), random.range(-jitter, jitter)};
            trees.push_back({lerp(from, to, static_cast<float>(i) / static_cast<float>(count)) + offset,
                             static_cast<std::uint32_t>(random.next())});
        }
    };
    for (const float depth : {jitter, jitter + spacing}) {
        const Aabb rim = clearing.expanded(depth);
        const Vec2 south_west{rim.min.x, rim.max.y};
        plant_row({rim.max.x, rim.min.y}, rim.min);
        plant_row(rim.min, south_west);
        plant_row(south_west, rim.max);
    }
}

} // namespace

Forest place_props(const Biome& biome, Seed seed) {
    Random random{mix(seed, 0x9107)};
    Forest forest = generate_forest(seed);
    std::erase_if(forest.grass, [&](const Plant&) { return !random.chance(biome.grass); });
    std::erase_if(forest.trees, [&](const Plant&) { return !random.chance(biome.trees); });
    if (biome.clearing) {
        const Aabb clearing{biome.clearing->min, biome.clearing->max + Vec2{0, standing_height}};
        const Aabb treeless{clearing.min - tree_clearance, clearing.max + tree_clearance};
        std::erase_if(forest.trees, [&](const Plant& tree) { return treeless.contains(tree.position); });
        plant_clearing_border(clearing, forest.trees, random);
    }
    return forest;
}

} // namespace buckshot::render
