#pragma once

#include "client/audio/game/status_sounds.hpp"

namespace buckshot::audio {

/// Sounds that repeat for as long as something goes on nearby: work on an objective, a danger on its way,
/// fire and rain. Each comes from the nearest of its sources.
class OngoingSounds {
public:
    /// The sounds to start in this frame.
    std::vector<SoundRequest> next_sounds(const View& view);

private:
    static constexpr std::size_t activity_count = 7;

    std::array<Metronome, activity_count> activities_;
    Metronome fire_;
    Metronome rain_;
};

} // namespace buckshot::audio
