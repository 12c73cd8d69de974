#include "server/sim/behaviour.hpp"

namespace buckshot::sim {

Behaviour behaviour(Of<MonsterKind::cannon>) {
    return {};
}

} // namespace buckshot::sim
