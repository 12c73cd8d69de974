#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "common/game/defs/entity_defs.hpp"

#include <optional>

namespace buckshot::audio {

/// What a monster can be heard to do.
enum class Deed : std::uint8_t { spawn, warn, attack, jump, vanish, kill, count };

/// Its own assets/sounds/voices/ID/DEED.score, if there is one. Otherwise an enemy makes a common sound,
/// and anything else, such as a shot or a coin, makes none.
std::optional<Cue> voice_of(MonsterKind kind, Deed deed);

} // namespace buckshot::audio
