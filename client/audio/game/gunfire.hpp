#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "common/game/defs/player_stats.hpp"

#include <optional>

/// The local player's shot sound depends on their upgrades: a gunshot, with a pellet effect on top.
namespace buckshot::audio {

SoundRequest gunshot_sound(const PlayerStats& stats, int shells);
/// The sound of the pellet upgrade with the highest level, or nothing if the player has none.
std::optional<SoundRequest> pellet_effect_sound(const PlayerStats& stats);

} // namespace buckshot::audio
