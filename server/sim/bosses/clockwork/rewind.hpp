#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Has the world saved when this tick ends.
void request_save(World& world);
/// Has it begin to glide back to that save instead.
void request_rewind(World& world);
/// How often the present save has been reloaded.
int rewinds_of_save(const World& world);

/// Does what was asked for in this tick. A save lasts only as long as the Clockwork.
void process_rewind_request(World& world, Events& events);
/// One tick of a rewind, in place of everything but the players' inputs.
void tick_rewind(World& world);

} // namespace buckshot::sim
