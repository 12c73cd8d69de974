#include "client/render/scenery/prop_placement.hpp"

namespace buckshot::render {
namespace {

/// Half the size of the area that each kind of prop keeps clear.
constexpr Vec2 feature_clearance{88, 60};
constexpr Vec2 landmark_clearance{52, 48};
constexpr Vec2 tree_clearance{16, 12};
constexpr float road_half_width = 46;
/// A prop this far south of the road is still tall enough to hide part of it.
constexpr float standing_height = 70;

/// The areas that are already occupied.
class OccupiedAreas {
public:
    void add(Aabb box) { boxes_.push_back(box); }

    [[nodiscard]] bool is_free(Vec2 position, Vec2 space) const {
        return std::ranges::none_of(boxes_, [&](const Aabb& box) {
            return Aabb{box.min - space, box.max + space}.contains(position);
        });
    }

    /// Places `count` props at random free positions, or fewer if the world is too full.
    std::vector<Plant> scatter(int count, Vec2 space, Random& random) {
        constexpr int tries_each = 20;
        const Aabb land{space, tuning::world.max - space};
        std::vector<Plant> placed;
        for (int i = 0; i < count * tries_each && std::ssize(placed) < count; ++i) {
            const Vec2 position{random.range(land.min.x, land.max.x), random.range(land.min.y, land.max.y)};
            if (is_free(position, space)) {
                // Sequential varieties use every shape equally often.
                placed.push_back({position, static_cast<std::uint32_t>(placed.size())});
                add(Aabb::around(position, space));
            }
        }
        return placed;
    }

    void cull(std::vector<Plant>& plants, float fraction, Vec2 space, Random& random) const {
        std::erase_if(plants, [&](const Plant& plant) {
            return !random.chance(fraction) || !is_free(plant.position, space);
        });
    }

private:
    std::vector<Aabb> boxes_;
};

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

PropPlacement place_props(const Biome& biome, Seed seed) {
    Random random{mix(seed, 0x9107)};
    Forest forest = generate_forest(seed);
    PropPlacement placement{.trees = std::move(forest.trees), .grass = std::move(forest.grass)};
    const Aabb road{{0, road_y - road_half_width}, {tuning::world_size, road_y + road_half_width}};
    OccupiedAreas occupied;
    if (biome.floor.road) {
        occupied.add(road);
    }
    placement.features = occupied.scatter(biome.floor.features, feature_clearance, random);
    occupied.cull(placement.grass, biome.grass, {}, random);

    if (biome.floor.road) {
        occupied.add({road.min, road.max + Vec2{0, standing_height}});
    }
    std::optional<Aabb> clearing = biome.clearing;
    if (clearing) {
        clearing->max.y += standing_height;
        occupied.add(*clearing);
    }
    placement.landmarks = occupied.scatter(biome.landmarks, landmark_clearance, random);
    occupied.cull(placement.trees, biome.trees, tree_clearance, random);
    if (clearing) {
        plant_clearing_border(*clearing, placement.trees, random);
    }
    return placement;
}

} // namespace buckshot::render
