#pragma once

#include "client/audio/mixer/channels.hpp"
#include "client/audio/mixer/limiter.hpp"
#include "client/audio/mixer/music_player.hpp"

#include <SDL_mixer.h>

namespace buckshot::audio {

/// Audio output through SDL_mixer: one sound effect per channel, plus the music. Everything is synthesised
/// as it plays, and the mix goes through a limiter.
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
    /// 11 ms: short enough that a shot is heard together with its muzzle flash.
    static constexpr int buffer_frames = 512;

    AudioDevice() = default;
    void start();
    Variation next_variation(Sound sound);

    /// Channels loop this silence and their synths overwrite the output, so no effect is pre-rendered.
    std::array<StereoSample, buffer_frames> silence_{};
    std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> silent_chunk_{nullptr, Mix_FreeChunk};
    std::array<std::size_t, sounds.size()> last_variations_{};
    Channels channels_;
    Random random_;

    // Shared with the audio thread.
    std::array<std::optional<Synth>, Channels::count> synths_; ///< Replaced only on a halted channel.
    MusicPlayer music_;
    Limiter limiter_;
    std::atomic<float> master_gain_ = 1;
    std::atomic<Samples::rep> frames_mixed_ = 0; ///< The clock for sounds' start and end times.
};

} // namespace buckshot::audio
