#pragma once

#include "client/audio/synth/synth.hpp"

#include <atomic>
#include <memory>
#include <mutex>

namespace buckshot::audio {

/// Streams one looping tune at a time. The game thread chooses the tune and the audio thread renders it.
class MusicPlayer {
public:
    static constexpr Samples fade_time = std::chrono::milliseconds(500);

    /// Fades out what is playing, then starts `tune`, or stays silent if it is null.
    void change_to(std::unique_ptr<Synth> tune);
    void set_gain(float gain) { gain_ = gain; }

    /// Overwrites `out` with the next frames.
    void render(std::span<StereoSample> out);

private:
    void take_next();

    std::atomic<float> gain_ = 1;

    std::mutex mutex_;
    bool changing_ = false;
    /// The tune to play next. After the change it holds the old tune, so the audio thread never frees one.
    std::unique_ptr<Synth> next_;

    // Only the audio thread touches these.
    std::unique_ptr<Synth> playing_;
    bool fading_ = false;
    Samples fade_left_{};
};

} // namespace buckshot::audio
