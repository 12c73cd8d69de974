#pragma once

#include "client/audio/synth/voice.hpp"

namespace buckshot::audio {

enum class Repeat : std::uint8_t { once, forever };

/// Plays a score a block at a time. How it is cut into blocks changes nothing.
class Synth {
public:
    /// Notes and echoes that sound at once. One more replaces the one that is nearest its end.
    static constexpr std::size_t max_voices = 64;

    Synth(Score score, Repeat repeat, Take take = {});

    /// Overwrites `out` with the next frames. It does not allocate, so the device's thread may call it.
    void render(std::span<Frame> out);

private:
    void start_due_notes();
    void start(const Voice& voice);

    Score score_;
    Repeat repeat_;
    Take take_;
    std::vector<Voice> voices_;
    Samples position_{};
    std::size_t next_note_ = 0;
};

/// How long a score sounds, until its last note has died away.
Samples sounding_length(const Score& score);
/// All of that.
std::vector<Frame> render(const Score& score, Take take = {});

/// The takes of an effect that varies. One that does not has only the first.
inline constexpr auto effect_takes = std::to_array<Take>({{0, 0}, {0.5F, 1}, {-0.5F, 2}, {1, 3}, {-1, 4}});

} // namespace buckshot::audio
