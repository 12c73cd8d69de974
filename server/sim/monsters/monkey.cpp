#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::monkey>) {
    return {};
}

} // namespace buckshot::sim
