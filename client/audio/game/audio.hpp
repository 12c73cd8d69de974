#pragma once

#include "client/audio/mixer/sounds.hpp"
#include "client/view/view.hpp"

#include <cstdint>
#include <memory>
#include <string_view>

namespace buckshot::audio {

/// Slider positions, each from 0 (silent) to 1 (full). The mix is balanced with all three equal.
struct Volumes {
    float master = 1;
    float effects = 1;
    float music = 1;
};

/// The game's sound effects and music. Use it from one thread; no call waits for the device.
class Audio {
public:
    /// Starts SDL's audio and opens the default device. Without one, every call works and is silent.
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    [[nodiscard]] bool has_device() const;
    /// Closes the device, because it has gone or nothing should be heard.
    void close_device();
    /// Without a device, tries for the default one every few seconds, and takes up the tune on it.
    void look_for_device(Instant now);

    /// Plays a frame's events as the players whom the screen follows hear them, and the local
    /// players' heartbeat and shield. Call it once for each new View, before drawing it.
    void play_events(const View& view);
    /// Plays a sound that has no position, such as a menu's.
    void play(Sound sound);

    /// Plays the tune for the run's current state, or stops the music. May be called every frame.
    void update_music(const View& view);
    /// Fades out any other tune and loops assets/music/NAME.score, such as "title" or "battle".
    /// Naming the tune that is playing changes nothing, so this may be called every frame.
    /// Throws std::out_of_range if there is no such tune.
    void play_tune(std::string_view name);
    /// Fades out the tune, if there is one. May be called every frame.
    void stop_tune();

    /// Applies at once, even to sounds that are already playing. May be called every frame.
    void set_volumes(Volumes volumes);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot::audio
