#pragma once

#include "client/audio/channels.hpp"
#include "client/audio/jukebox.hpp"
#include "client/audio/limiter.hpp"

#include <SDL_mixer.h>

namespace buckshot::audio {

/// SDL_mixer's output: effects on its channels and a tune, mixed through a limiter.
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
    /// One take of an effect. The chunk points into the frames.
    struct Recording {
        std::vector<Frame> frames;
        std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk;
    };

    struct Effect {
        std::vector<Recording> takes;
        std::size_t last_take = 0;
    };

    Device() = default;
    void start();
    static Effect record(const SoundTraits& sound);

    std::vector<Effect> effects_;
    Channels channels_;
    Random random_;

    // Shared with the device's thread.
    Jukebox jukebox_;
    Limiter limiter_;
    std::atomic<float> master_gain_ = 1;
    std::atomic<Samples::rep> frames_mixed_ = 0; ///< The clock by which sounds start and end.
};

} // namespace buckshot::audio
