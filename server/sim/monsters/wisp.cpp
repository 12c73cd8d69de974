#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::wisp>) {
    return {};
}

} // namespace buckshot::sim
