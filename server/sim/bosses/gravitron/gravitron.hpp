#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Puts a rocket back in the Gravitron's pool, which makes the Gravitron invulnerable again.
void return_rocket(EntityRef gravitron);

} // namespace buckshot::sim
