#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

/// Sounds that repeat for as long as a local player is in some state.
namespace buckshot::audio {

/// The living local player with the least HP. Null if there is none, or the run is over.
const PlayerView* weakest_local_player(const View& view);

/// A repeating timer. It runs on game time, so pausing the game stops it.
class Metronome {
public:
    /// Whether a beat falls in this frame. `period` is in ticks; an empty one stops and resets the timer.
    bool beats(const View& view, std::optional<double> period);

private:
    std::uint32_t run_ = 0;
    std::optional<double> last_beat_tick_;
};

/// Beats while `weakest_local_player` is low on HP, faster as HP falls.
class LowHpHeartbeat {
public:
    /// Whether a beat falls in this frame.
    bool beats(const View& view);

private:
    Metronome metronome_;
};

/// Hums while a local player has the shield power-up. Near the end of any it beeps instead, faster and
/// faster.
class ShieldHum {
public:
    /// The sound to start in this frame, if any.
    std::optional<Sound> next_sound(const View& view);

private:
    Metronome metronome_;
};

} // namespace buckshot::audio
