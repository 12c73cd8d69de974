#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

/// Sounds that tell the player's own state for as long as it lasts.
namespace buckshot::audio {

/// Beats in game time, so that a pause stops it.
class Metronome {
public:
    /// Whether a beat falls in this frame. It rests while there is no `period`, which is in ticks.
    bool beats(const View& view, std::optional<double> period);

private:
    std::uint32_t run_ = 0;
    std::optional<double> last_beat_tick_;
};

/// Beats while the player is low on HP, and faster the lower.
class LowHpHeartbeat {
public:
    /// Whether a beat falls in this frame.
    bool beats(const View& view);

private:
    Metronome metronome_;
};

/// Hums while the player has the shield power-up. As that runs out it beeps instead, ever faster.
class ShieldHum {
public:
    /// What starts in this frame.
    std::optional<Sound> sounds_in(const View& view);

private:
    Metronome metronome_;
};

} // namespace buckshot::audio
