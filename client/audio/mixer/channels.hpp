#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/audio/synth/song.hpp"

#include <optional>

namespace buckshot::audio {

/// Where a cue is to play, in place of whatever is there, and how loud.
struct Placement {
    int channel = 0;
    float gain = 1;
};

/// Decides which cues are heard, so that a battle of any size stays a few distinct sounds.
class Channels {
public:
    static constexpr int count = 20;

    /// Whether its sound began too lately to begin again, whatever its length.
    [[nodiscard]] bool too_soon(const SoundRequest& request, Samples now) const;
    /// Finds a channel for a cue that lasts `length`, unless it is better left out.
    std::optional<Placement> admit(const SoundRequest& request, Samples length, Samples now);

private:
    struct MixerChannel {
        SoundRequest request;
        Samples end{};
    };
    /// How a sound has been played lately.
    struct History {
        std::optional<Samples> last_start;
        float repeats = 0; ///< Its starts up to the last, each counting for less as it ages.

        [[nodiscard]] bool started_within(Samples span, Samples now) const;
        void add_start(Samples now);
    };

    MixerChannel* choose(const SoundRequest& request, Samples now);
    [[nodiscard]] float background_gain(Samples now) const;

    std::array<MixerChannel, count> channels_{};
    std::array<History, sounds.size()> own_{};
    std::array<History, sounds.size()> others_{};
};

} // namespace buckshot::audio
