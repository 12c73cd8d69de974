#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::drifter>) {
    return {};
}

} // namespace buckshot::sim
