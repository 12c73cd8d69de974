#pragma once

#include "client/audio/mixer/channels.hpp"
#include "client/audio/mixer/limiter.hpp"
#include "client/audio/mixer/music_player.hpp"

#include <SDL_mixer.h>

namespace buckshot::audio {

/// SDL_mixer's output: effects on its channels and a tune, all synthesised as they play, and mixed through a
/// limiter.
class AudioDevice {
public:
    /// Opens the default device, or returns null if there is none or it is open already.
    static std::unique_ptr<AudioDevice> open();
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    void play(const SoundRequest& request);
    void set_gains(float master, float effects);
    MusicPlayer& music() { return music_; }

private:
    /// 11 ms: a shot is heard with its flash.
    static constexpr int buffer_frames = 512;

    AudioDevice() = default;
    void start();
    Variation next_variation(Sound sound);

    /// A channel loops this, and its synthesiser writes over it. So no effect is rendered ahead or kept.
    std::array<StereoSample, buffer_frames> silence_{};
    std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> silent_chunk_{nullptr, Mix_FreeChunk};
    std::array<std::size_t, sounds.size()> last_variations_{};
    Channels channels_;
    Random random_;

    // Shared with the device's thread.
    std::array<std::optional<Synth>, Channels::count> synths_; ///< Replaced only on a halted channel.
    MusicPlayer music_;
    Limiter limiter_;
    std::atomic<float> master_gain_ = 1;
    std::atomic<Samples::rep> frames_mixed_ = 0; ///< The clock by which sounds start and end.
};

} // namespace buckshot::audio
