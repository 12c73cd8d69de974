#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::device>) {
    return {};
}

} // namespace buckshot::sim
