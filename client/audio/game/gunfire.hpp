#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "common/game/defs/player_stats.hpp"

#include <optional>

/// The player's own shot sounds like their build: a report, and over it what the pellets carry.
namespace buckshot::audio {

SoundRequest gunshot_sound(const PlayerStats& stats, int shells);
/// The sound of whichever upgrade to the pellets has the highest level, if any has one.
std::optional<SoundRequest> pellet_effect_sound(const PlayerStats& stats);

} // namespace buckshot::audio
