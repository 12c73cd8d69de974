#include "server/sim/monsters/steering.hpp"

namespace buckshot::sim {

/// Homes in with a slight wiggle. The large spider does the same, with other numbers in its row.
Vec2 steer_spider(const Senses& senses) {
    return hunt(senses, 0.22F * own_wave(senses, to_ticks(1400ms)));
}

} // namespace buckshot::sim
