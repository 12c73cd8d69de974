#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::guard>) {
    return {};
}

} // namespace buckshot::sim
