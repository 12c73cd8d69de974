#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

/// Homes in with a slight wiggle.
Vec2 steer_spider(const SteeringInput& steering) {
    return seek(steering, 0.22F * wobble(steering, to_ticks(1400ms)));
}

} // namespace

Behaviour behaviour(EntityTag<EntityType::spider>) {
    return {.steer = steer_spider, .has_speed_tier = true};
}

Behaviour behaviour(EntityTag<EntityType::large>) {
    return {.steer = steer_spider, .has_speed_tier = true};
}

} // namespace buckshot::sim
