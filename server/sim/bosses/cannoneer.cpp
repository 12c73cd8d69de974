#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::cannoneer>) {
    return {};
}

} // namespace buckshot::sim
