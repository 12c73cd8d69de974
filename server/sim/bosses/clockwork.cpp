#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::clockwork>) {
    return {};
}

} // namespace buckshot::sim
