#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "common/game/defs/entity_defs.hpp"

#include <optional>

namespace buckshot::audio {

/// The events for which an entity type can have its own sound.
enum class VoiceEvent : std::uint8_t { spawn, windup, attack, teleport, despawn, kill, count };

/// The entity type's own sound, assets/sounds/voices/ID/EVENT.score, if that exists. Otherwise an enemy
/// uses the event's default sound, and any other entity, such as a projectile or a coin, is silent.
std::optional<SoundRequest> voice_of(EntityType type, VoiceEvent voice_event);

} // namespace buckshot::audio
