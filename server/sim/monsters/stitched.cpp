#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::stitched>) {
    return {};
}

} // namespace buckshot::sim
