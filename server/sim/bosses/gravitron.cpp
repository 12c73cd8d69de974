#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::gravitron>) {
    return {};
}

} // namespace buckshot::sim
