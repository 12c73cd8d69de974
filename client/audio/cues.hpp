#pragma once

#include "client/audio/sounds.hpp"
#include "client/link/view.hpp"

namespace buckshot::audio {

/// What a frame's events sound like from `listener`, most important first. Of the events that would
/// make the same sound, only the player's loudest and everyone else's loudest are heard.
std::vector<Cue> cues_for(const View& view, Vec2 listener);

/// Beats while the player is low on HP, and faster the lower. It keeps game time, so a pause stops it.
class Heart {
public:
    static constexpr int low_hp = 30;

    /// Whether a beat falls in this frame.
    bool beats(const View& view);

private:
    std::uint32_t run_ = 0;
    std::optional<double> last_beat_tick_;
};

} // namespace buckshot::audio
