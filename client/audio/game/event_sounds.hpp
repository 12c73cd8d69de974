#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

namespace buckshot::audio {

/// The sounds for a frame's events as heard from `listener`, highest priority first. Each sound appears at
/// most twice: the local player's loudest instance, and the loudest of everyone else's.
std::vector<SoundRequest> sounds_for_events(const View& view, Vec2 listener);

} // namespace buckshot::audio
