#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/audio/synth/song.hpp"

#include <optional>

namespace buckshot::audio {

/// The channel and gain for a sound. The sound replaces whatever that channel is playing.
struct ChannelAssignment {
    int channel = 0;
    float gain = 1;
};

/// Allocates mixer channels to sound requests, so that a battle of any size stays a few distinct sounds.
class Channels {
public:
    static constexpr int count = 20;

    /// Whether the requested sound last started less than its `min_interval` ago.
    [[nodiscard]] bool too_soon(const SoundRequest& request, Samples now) const;
    /// Finds a channel for a sound that lasts `length`. Returns nothing if the sound should be dropped.
    std::optional<ChannelAssignment> admit(const SoundRequest& request, Samples length, Samples now);

private:
    struct MixerChannel {
        SoundRequest request;
        Samples end{};
    };
    /// The recent starts of one sound.
    struct History {
        std::optional<Samples> last_start;
        float repeats = 0; ///< Exponentially decaying count of starts, as of `last_start`.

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
