#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::marcher>) {
    return {};
}

} // namespace buckshot::sim
