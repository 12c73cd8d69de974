#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::queen>) {
    return {};
}

} // namespace buckshot::sim
