#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/lifespan.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Slows the players who stand in it, until its lifespan ends.
struct Web {
    static constexpr int speed_percent = 50;

    Lifespan life{to_ticks(9s)};

    void on_spawn(EntityRef self) const {
        add_force_field(self.world, ForceFieldKind::web, self.position(), static_cast<int>(self.def().radius),
                        speed_percent, life.left);
    }

    void think(EntityRef self) { life.tick(self); }

    bool operator==(const Web&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::web>) {
    return make_behaviour<Web>();
}

} // namespace buckshot::sim
