#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::stalker>) {
    return {};
}

} // namespace buckshot::sim
