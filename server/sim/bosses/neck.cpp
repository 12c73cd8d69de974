#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::neck>) {
    return {};
}

} // namespace buckshot::sim
