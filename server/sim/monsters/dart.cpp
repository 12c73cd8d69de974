#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::dart>) {
    return {};
}

} // namespace buckshot::sim
