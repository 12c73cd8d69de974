#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::egg>) {
    return {};
}

} // namespace buckshot::sim
