#pragma once

#include "server/sim/builds/build_context.hpp"

namespace buckshot::sim {

/// Hexes the ordinary monsters round `centre`. Elites and whatever is anchored or chained resist it.
void cast_hex(const BuildContext& context, Vec2 centre);

/// Has each hexed monster chase and bite the nearest that is not.
void update_hexed(World& world, Events& events);

} // namespace buckshot::sim
