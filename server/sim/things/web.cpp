#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::web>) {
    return {};
}

} // namespace buckshot::sim
