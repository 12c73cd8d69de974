#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

namespace buckshot::audio {

/// What a frame's events sound like from `listener`, most important first. Of the events that would
/// make the same sound, only the player's loudest and everyone else's loudest are heard.
std::vector<SoundRequest> sounds_for_events(const View& view, Vec2 listener);

} // namespace buckshot::audio
