#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

namespace buckshot::audio {

/// For a `skill` event.
SoundRequest skill_sound(const Event& skill);
/// For a `relic_used` event.
SoundRequest relic_sound(const Event& used);

/// Plays a rising note at each step of a local player's charge, and a click when it is full.
class ChargeWhine {
public:
    /// The sounds to start in this frame.
    std::vector<SoundRequest> next_sounds(const View& view);

private:
    PerLocalPlayer<std::size_t> steps_{}; ///< How far each charge had got in the last frame.
};

} // namespace buckshot::audio
