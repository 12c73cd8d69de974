#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::spitter>) {
    return {};
}

} // namespace buckshot::sim
