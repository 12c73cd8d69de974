#include "server/sim/ai/lifespan.hpp"

namespace buckshot::sim {

void Lifespan::tick(EntityRef self) {
    if (--left <= 0) {
        self.despawn();
    } else if (fading()) {
        self.appearance().pose = Pose::fading;
    }
}

} // namespace buckshot::sim
