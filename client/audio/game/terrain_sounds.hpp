#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

/// The sounds of tiles, by what they are made of. All materials share one sound's limits.
namespace buckshot::audio {

/// For a `tile_hit` event.
SoundRequest tile_hit_sound(const Event& event);

/// For a `tile_changed` event. Some changes are silent.
std::optional<SoundRequest> tile_change_sound(const Event& event, const Terrain& terrain);

} // namespace buckshot::audio
