#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::rabbit>) {
    return {};
}

} // namespace buckshot::sim
