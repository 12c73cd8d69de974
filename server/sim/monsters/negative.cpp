#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::negative>) {
    return {};
}

} // namespace buckshot::sim
