// The range: a clearing with targets that come back, for trying a hunter and a gun. It never ends.

#include "server/sim/core/spawning.hpp"
#include "server/sim/modes/mode_list.hpp"
#include "server/sim/terrain/levels.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

enum class Drill : std::uint8_t { stands, paces, chases };

struct RangePost {
    EntityType type = EntityType::spider;
    TilePos offset; ///< From the middle of the world.
    Drill drill = Drill::stands;
};

constexpr auto range_posts = std::to_array<RangePost>({
    // A file, for reach and piercing.
    {EntityType::large, {3, 0}},
    {EntityType::large, {5, 0}},
    {EntityType::large, {7, 0}},
    {EntityType::large, {9, 0}},
    // A pack behind the wall.
    {EntityType::spider, {-6, -1}},
    {EntityType::large, {-6, 0}},
    {EntityType::spider, {-6, 1}},
    {EntityType::spider, {-7, -1}},
    {EntityType::spider, {-7, 0}},
    {EntityType::spider, {-7, 1}},
    {EntityType::spider, {-1, -4}, Drill::paces},
    {EntityType::spider, {0, -4}, Drill::paces},
    {EntityType::spider, {1, -4}, Drill::paces},
    // For the skills that need something to come at the player.
    {EntityType::spider, {9, 6}, Drill::chases},
    {EntityType::spider, {10, 6}, Drill::chases},
    {EntityType::spider, {10, 5}, Drill::chases},
});

constexpr Ticks target_return_time = to_ticks(2s);
constexpr Ticks chaser_return_time = to_ticks(6s);
constexpr Ticks pacing_leg_time = to_ticks(4s);
constexpr float pacing_speed = 80;

struct RangeTarget {
    EntityId id = 0;
    Ticks returns_in = 0;

    bool operator==(const RangeTarget&) const = default;
};

struct RangeTargets {
    std::array<RangeTarget, range_posts.size()> at_posts;

    bool operator==(const RangeTargets&) const = default;
};

TilePos range_tile(TilePos offset) {
    const TilePos middle = TilePos::at(tuning::world.centre());
    return {middle.x + offset.x, middle.y + offset.y};
}

/// Undoes this tick's walk toward a player.
void hold_to_drill(EntityRef target, const RangePost& post) {
    if (post.drill == Drill::chases || target.status().is_subdued()) {
        return;
    }
    Vec2 place = range_tile(post.offset).centre();
    target.velocity() = {};
    if (post.drill == Drill::paces) {
        const Ticks into_lap = target.world.state.elapsed % (2 * pacing_leg_time) - pacing_leg_time;
        const Ticks from_middle = pacing_leg_time / 2 - std::abs(into_lap);
        place.x += pacing_speed * static_cast<float>(from_middle) * tick_seconds;
        target.velocity().x = into_lap < 0 ? pacing_speed : -pacing_speed;
    }
    constexpr float longest_step = 4;
    const Vec2 way = place - target.position();
    const float dist = distance(place, target.position());
    target.position() += dist > longest_step ? way * (longest_step / dist) : way;
}

void update_range(World& world, Events& events) {
    auto& targets = world.mode_state.as<RangeTargets>().at_posts;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const RangePost& post = range_posts[i];
        if (const auto index = world.state.entities.find_living(targets[i].id)) {
            hold_to_drill({world, events, *index}, post);
        } else if (--targets[i].returns_in <= 0) {
            targets[i] = {
                spawn(world, post.type, range_tile(post.offset).centre(), Entrance::burrow, events).id(),
                post.drill == Drill::chases ? chaser_return_time : target_return_time};
        }
    }
}

void begin_range(World& world, Events& /*events*/) {
    load_level(world, Layout::horde);
    const auto lay = [&world](TilePos min, TilePos max, Tile tile) {
        TileRect{range_tile(min), range_tile(max)}.for_each([&](TilePos pos) { set_tile(world, pos, tile); });
    };
    lay({-11, -7}, {11, 7}, Tile::grass);
    lay({-1, -1}, {1, 1}, Tile::flagstone);
    lay({-4, -2}, {-4, 2}, Tile::wall);
    lay({-2, 4}, {2, 4}, Tile::crate);
    world.match_state.mode = HordeState{.has_dawn = false};
}

} // namespace

constexpr GameMode range_mode{
    .begin = begin_range,
    .update = update_range,
    .base_stats =
        [](int) { return PlayerStats{.dodge_cooldown = tuning::dodge_cooldown, .has_skill = true}; },
};

} // namespace buckshot::sim
