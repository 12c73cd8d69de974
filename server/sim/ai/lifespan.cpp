#include "server/sim/ai/lifespan.hpp"

namespace buckshot::sim {

void Lifespan::tick(EntityRef self) {
    if (--left <= 0) {
        self.despawn();
    } else if (fading()) {
        self.status().pose = Pose::fading;
    }
}

} // namespace buckshot::sim
