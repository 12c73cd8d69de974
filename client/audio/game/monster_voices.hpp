#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "common/game/defs/entity_defs.hpp"

#include <optional>

namespace buckshot::audio {

/// What a monster can be heard to do.
enum class VoiceEvent : std::uint8_t { spawn, windup, attack, teleport, despawn, kill, count };

/// Its own assets/sounds/voices/ID/DEED.score, if there is one. Otherwise an enemy makes a common sound,
/// and anything else, such as a shot or a coin, makes none.
std::optional<SoundRequest> voice_of(EntityType type, VoiceEvent voice_event);

} // namespace buckshot::audio
