#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::weaver>) {
    return {};
}

} // namespace buckshot::sim
