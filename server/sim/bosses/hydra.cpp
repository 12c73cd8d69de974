#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::hydra>) {
    return {};
}

} // namespace buckshot::sim
