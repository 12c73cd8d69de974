#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::stunner>) {
    return {};
}

} // namespace buckshot::sim
