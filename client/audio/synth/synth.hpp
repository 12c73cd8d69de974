#pragma once

#include "client/audio/synth/voice.hpp"

namespace buckshot::audio {

enum class Repeat : std::uint8_t { once, forever };

/// Renders a song one block at a time. The output does not depend on the block sizes.
class Synth {
public:
    /// Limit on simultaneous notes and echoes. At the limit, a new voice replaces the one nearest its end.
    static constexpr std::size_t max_voices = 64;

    Synth(Song song, Repeat repeat, Variation variation = {});

    /// Overwrites `out` with the next frames. It does not allocate, so the audio thread may call it.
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

/// The time from the start of a song until its last note or echo has faded out.
Samples sounding_length(const Song& song);
/// Renders the whole song once, for its `sounding_length`.
std::vector<StereoSample> render(const Song& song, Variation variation = {});

/// The variations of an effect with `SoundDef::varies`. Other effects use only the first.
inline constexpr auto effect_variations =
    std::to_array<Variation>({{0, 0}, {0.5F, 1}, {-0.5F, 2}, {1, 3}, {-1, 4}});

} // namespace buckshot::audio
