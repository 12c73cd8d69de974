#pragma once

#include "client/audio/mixer/channels.hpp"
#include "client/audio/mixer/limiter.hpp"
#include "client/audio/mixer/music_player.hpp"

#include <SDL_mixer.h>

namespace buckshot::audio {

/// SDL_mixer's output: effects on its channels and a tune, all synthesised as they play, and mixed through a
/// limiter.
class Device {
public:
    /// Opens the default device, or returns null if there is none or it is open already.
    static std::unique_ptr<Device> open();
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    void play(const Cue& cue);
    void set_gains(float master, float effects);
    Jukebox& jukebox() { return jukebox_; }

private:
    /// 11 ms: a shot is heard with its flash.
    static constexpr int buffer_frames = 512;

    Device() = default;
    void start();
    Take next_take(Sound sound);

    /// A channel loops this, and its synthesiser writes over it. So no effect is rendered ahead or kept.
    std::array<Frame, buffer_frames> silence_{};
    std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> silent_chunk_{nullptr, Mix_FreeChunk};
    std::array<std::size_t, sounds.size()> last_takes_{};
    Channels channels_;
    Random random_;

    // Shared with the device's thread.
    std::array<std::optional<Synth>, Channels::count> synths_; ///< Replaced only on a halted channel.
    Jukebox jukebox_;
    Limiter limiter_;
    std::atomic<float> master_gain_ = 1;
    std::atomic<Samples::rep> frames_mixed_ = 0; ///< The clock by which sounds start and end.
};

} // namespace buckshot::audio
