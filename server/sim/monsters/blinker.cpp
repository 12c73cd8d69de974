#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::blinker>) {
    return {};
}

} // namespace buckshot::sim
