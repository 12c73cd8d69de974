#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// Tells the Hydra that `head` has lost its last HP to `blow`.
void behead(Self hydra, Self head, const Blow& blow);

} // namespace buckshot::sim
