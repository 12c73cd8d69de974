#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

/// Homes in with a slight wiggle.
Vec2 steer_spider(const Senses& senses) {
    return hunt(senses, 0.22F * own_wave(senses, to_ticks(1400ms)));
}

} // namespace

Behaviour behaviour(Of<MonsterKind::spider>) {
    return {.steer = steer_spider, .marked = true};
}

Behaviour behaviour(Of<MonsterKind::large>) {
    return {.steer = steer_spider, .marked = true};
}

} // namespace buckshot::sim
