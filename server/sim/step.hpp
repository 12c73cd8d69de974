#pragma once

#include "common/game/state/match_settings.hpp"
#include "server/sim/commands.hpp"
#include "server/sim/core/world.hpp"
#include "server/sim/systems/players.hpp"

namespace buckshot::sim {

/// The start of a run, with `team` at the centre.
World begin_run(const MatchSettings& settings, Seed seed, std::span<const PlayerId> team);

/// Applies the commands in order, then advances the world by one tick. A player without an input stands
/// still.
void step(World& world, std::span<const Command> commands, std::span<const PlayerCmd> cmds, Events& events);

} // namespace buckshot::sim
