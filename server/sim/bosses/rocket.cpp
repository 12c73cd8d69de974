#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::rocket>) {
    return {};
}

} // namespace buckshot::sim
