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
    void add(Box box) { boxes_.push_back(box); }

    [[nodiscard]] bool has_room(Vec2 place, Vec2 room) const {
        return std::ranges::none_of(
            boxes_, [&](const Box& box) { return Box{box.min - room, box.max + room}.contains(place); });
    }

    /// Fewer than `count` if the world is too full.
    std::vector<Plant> scatter(int count, Vec2 room, Random& random) {
        constexpr int tries_each = 20;
        const Box land{room, rules::world.max - room};
        std::vector<Plant> things;
        for (int i = 0; i < count * tries_each && std::ssize(things) < count; ++i) {
            const Vec2 place{random.between(land.min.x, land.max.x), random.between(land.min.y, land.max.y)};
            if (has_room(place, room)) {
                // Taking the shapes in turn shows them all equally.
                things.push_back({place, static_cast<std::uint32_t>(things.size())});
                add(Box::around(place, room));
            }
        }
        return things;
    }

    void thin_out(std::vector<Plant>& plants, float share, Vec2 room, Random& random) const {
        std::erase_if(plants, [&](const Plant& plant) {
            return !random.chance(share) || !has_room(plant.position, room);
        });
    }

private:
    std::vector<Box> boxes_;
};

/// Two close rows of trees along the north, west and south of a clearing.
void hem_in(Box clearing, std::vector<Plant>& trees, Random& random) {
    constexpr float gap = 66;
    constexpr float jitter = 16;
    const auto plant_row = [&](Vec2 from, Vec2 to) {
        const auto count = static_cast<int>(distance(from, to) / gap);
        for (int i = 0; i < count; ++i) {
            const Vec2 stray{random.between(-jitter, jitter), random.between(-jitter, jitter)};
            trees.push_back({lerp(from, to, static_cast<float>(i) / static_cast<float>(count)) + stray,
                             static_cast<std::uint32_t>(random.next())});
        }
    };
    for (const float depth : {jitter, jitter + gap}) {
        const Box rim = clearing.grown(depth);
        const Vec2 south_west{rim.min.x, rim.max.y};
        plant_row({rim.max.x, rim.min.y}, rim.min);
        plant_row(rim.min, south_west);
        plant_row(south_west, rim.max);
    }
}

} // namespace

Plot lay_out_plot(const Landscape& landscape, Seed seed) {
    Random random{mix(seed, 0x9107)};
    Forest forest = grow_forest(seed);
    Plot plot{.trees = std::move(forest.trees), .grass = std::move(forest.grass)};
    const Box road{{0, road_y - road_half_width}, {rules::world_size, road_y + road_half_width}};
    Claims claims;
    if (landscape.floor.road) {
        claims.add(road);
    }
    plot.features = claims.scatter(landscape.floor.features, feature_room, random);
    claims.thin_out(plot.grass, landscape.grass, {}, random);

    if (landscape.floor.road) {
        claims.add({road.min, road.max + Vec2{0, standing_height}});
    }
    std::optional<Box> clearing = landscape.clearing;
    if (clearing) {
        clearing->max.y += standing_height;
        claims.add(*clearing);
    }
    plot.landmarks = claims.scatter(landscape.landmarks, landmark_room, random);
    claims.thin_out(plot.trees, landscape.trees, tree_room, random);
    if (clearing) {
        hem_in(*clearing, plot.trees, random);
    }
    return plot;
}

} // namespace buckshot::render
