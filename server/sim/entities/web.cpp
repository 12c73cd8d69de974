#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Slows the players who stand in it, until it frays away.
struct Web {
    static constexpr int footing_percent = 50;

    Lifespan life{to_ticks(9s)};

    void born(Self self) const {
        add_field(self.world, FieldKind::web, self.position(), static_cast<int>(self.traits().radius),
                  footing_percent, life.left);
    }

    void act(Self self) { life.wear(self); }

    bool operator==(const Web&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::web>) {
    return minded<Web>();
}

} // namespace buckshot::sim
