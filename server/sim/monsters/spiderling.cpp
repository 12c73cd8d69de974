#include "server/sim/monsters/steering.hpp"

namespace buckshot::sim {

/// Comes in long curves, so that a swarm spreads into streams instead of one column.
Vec2 steer_spiderling(const Senses& senses) {
    return hunt(senses, 0.3F * own_wave(senses, to_ticks(5s)));
}

} // namespace buckshot::sim
