#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::heart_tree>) {
    return {};
}

} // namespace buckshot::sim
