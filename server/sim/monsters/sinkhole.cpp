#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::sinkhole>) {
    return {};
}

} // namespace buckshot::sim
