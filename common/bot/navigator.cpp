#include "common/bot/navigator.hpp"

namespace buckshot {
namespace {

constexpr GroundCosts walking_costs{.breakable = 12};
/// A field is used for this many decisions, as long as the goal stays about where it was.
constexpr int max_field_age = 10;
constexpr float max_goal_drift = 2 * tile_size;
/// The bot heads for the furthest of this many tiles along its way that it can walk straight to.
constexpr int tiles_ahead = 3;

} // namespace

bool can_walk_straight(TerrainView terrain, Vec2 from, Vec2 to) {
    const Vec2 side = perpendicular(normalized(to - from)) * (0.7F * tuning::player_radius);
    return !cast_ray(terrain, from + side, to + side, walls_and_gaps) &&
           !cast_ray(terrain, from - side, to - side, walls_and_gaps);
}

void Navigator::begin_decision() {
    ++field_age_;
    obstacle_.reset();
}

Vec2 Navigator::direction_to(const BotPerception& perception, Vec2 goal) {
    const Vec2 here = perception.self.position;
    const TerrainView terrain = perception.ground();
    if (can_walk_straight(terrain, here, goal)) {
        return normalized(goal - here);
    }
    if (field_.empty() || field_age_ > max_field_age || distance(goal_.centre(), goal) > max_goal_drift) {
        goal_ = TilePos::at(nearest_clear(terrain, goal));
        field_.build(*perception.terrain, walking_costs.by_tile(), std::array{goal_.centre()});
        field_age_ = 0;
    }

    Vec2 waypoint = goal;
    TilePos pos = TilePos::at(here);
    for (int step = 0; step < tiles_ahead && field_.next(pos) != pos; ++step) {
        pos = field_.next(pos);
        if (step == 0 || can_walk_straight(terrain, here, pos.centre())) {
            waypoint = pos.centre();
        }
        if (walls.has(terrain.tile(pos))) {
            obstacle_ = pos;
            break;
        }
    }
    return normalized(waypoint - here);
}

} // namespace buckshot
