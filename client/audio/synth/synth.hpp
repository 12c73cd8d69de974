#pragma once

#include "client/audio/synth/voice.hpp"

namespace buckshot::audio {

enum class Repeat : std::uint8_t { once, forever };

/// Plays a score a block at a time. How it is cut into blocks changes nothing.
class Synth {
public:
    /// Notes and echoes that sound at once. One more replaces the one that is nearest its end.
    static constexpr std::size_t max_voices = 64;

    Synth(Song song, Repeat repeat, Variation variation = {});

    /// Overwrites `out` with the next frames. It does not allocate, so the device's thread may call it.
    void render(std::span<StereoSample> out);

private:
    void start_due_notes();
    void start(const Voice& voice);

    Song song_;
    Repeat repeat_;
    Variation variation_;
    std::vector<Voice> voices_;
    Samples position_{};
    std::size_t next_note_ = 0;
};

/// How long a score sounds, until its last note has died away.
Samples sounding_length(const Song& song);
/// All of that.
std::vector<StereoSample> render(const Song& song, Variation variation = {});

/// The takes of an effect that varies. One that does not has only the first.
inline constexpr auto effect_variations =
    std::to_array<Variation>({{0, 0}, {0.5F, 1}, {-0.5F, 2}, {1, 3}, {-1, 4}});

} // namespace buckshot::audio
