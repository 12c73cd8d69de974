#pragma once

#include "client/audio/game/listeners.hpp"
#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

namespace buckshot::audio {

/// The sounds for a frame's events as the followed players hear them, highest priority first. Each sound
/// appears at most twice: the local players' loudest instance, and the loudest of everyone else's.
std::vector<SoundRequest> sounds_for_events(const View& view);

/// `request` as it is heard from a source at `position` that is not a local player. Empty if that is too far.
std::optional<SoundRequest> heard_from(SoundRequest request, Vec2 position, const Listeners& listeners);

} // namespace buckshot::audio
