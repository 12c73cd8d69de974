#include "client/render/scenery/prop_placement.hpp"

namespace buckshot::render {
namespace {

/// Half the size of what each thing keeps to itself.
constexpr Vec2 feature_room{88, 60};
constexpr Vec2 landmark_room{52, 48};
constexpr Vec2 tree_room{16, 12};
constexpr float road_half_width = 46;
/// What stands this far south of the road still hides some of it.
constexpr float standing_height = 70;

/// The ground that has been given out.
class Claims {
public:
    void add(Aabb box) { boxes_.push_back(box); }

    [[nodiscard]] bool has_room(Vec2 position, Vec2 space) const {
        return std::ranges::none_of(boxes_, [&](const Aabb& box) {
            return Aabb{box.min - space, box.max + space}.contains(position);
        });
    }

    /// Fewer than `count` if the world is too full.
    std::vector<Plant> scatter(int count, Vec2 space, Random& random) {
        constexpr int tries_each = 20;
        const Aabb land{space, tuning::world.max - space};
        std::vector<Plant> things;
        for (int i = 0; i < count * tries_each && std::ssize(things) < count; ++i) {
            const Vec2 position{random.range(land.min.x, land.max.x), random.range(land.min.y, land.max.y)};
            if (has_room(position, space)) {
                // Taking the shapes in turn shows them all equally.
                things.push_back({position, static_cast<std::uint32_t>(things.size())});
                add(Aabb::around(position, space));
            }
        }
        return things;
    }

    void thin_out(std::vector<Plant>& plants, float fraction, Vec2 space, Random& random) const {
        std::erase_if(plants, [&](const Plant& plant) {
            return !random.chance(fraction) || !has_room(plant.position, space);
        });
    }

private:
    std::vector<Aabb> boxes_;
};

/// Two close rows of trees along the north, west and south of a clearing.
void hem_in(Aabb clearing, std::vector<Plant>& trees, Random& random) {
    constexpr float dist = 66;
    constexpr float jitter = 16;
    const auto plant_row = [&](Vec2 from, Vec2 to) {
        const auto count = static_cast<int>(distance(from, to) / dist);
        for (int i = 0; i < count; ++i) {
            const Vec2 stray{random.range(-jitter, jitter), random.range(-jitter, jitter)};
            trees.push_back({lerp(from, to, static_cast<float>(i) / static_cast<float>(count)) + stray,
                             static_cast<std::uint32_t>(random.next())});
        }
    };
    for (const float depth : {jitter, jitter + dist}) {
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
    Claims claims;
    if (biome.floor.road) {
        claims.add(road);
    }
    placement.features = claims.scatter(biome.floor.features, feature_room, random);
    claims.thin_out(placement.grass, biome.grass, {}, random);

    if (biome.floor.road) {
        claims.add({road.min, road.max + Vec2{0, standing_height}});
    }
    std::optional<Aabb> clearing = biome.clearing;
    if (clearing) {
        clearing->max.y += standing_height;
        claims.add(*clearing);
    }
    placement.landmarks = claims.scatter(biome.landmarks, landmark_room, random);
    claims.thin_out(placement.trees, biome.trees, tree_room, random);
    if (clearing) {
        hem_in(*clearing, placement.trees, random);
    }
    return placement;
}

} // namespace buckshot::render
