#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::pulsar>) {
    return {};
}

} // namespace buckshot::sim
