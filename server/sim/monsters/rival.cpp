#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::rival>) {
    return {};
}

} // namespace buckshot::sim
