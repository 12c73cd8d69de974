#pragma once

#include "client/audio/synth/song.hpp"
#include "common/math/random.hpp"

#include <span>

namespace buckshot::audio {

/// How loud a sound is in each ear. `pan` runs from -1 (left) to 1, and only ever quietens the far ear.
StereoSample ear_gains(float gain, float pan);

/// What sets one playing of a score apart from another.
struct Variation {
    float detune_semitones = 0;
    Seed seed = 0;
};

/// One note as it sounds: an oscillator, through filters, under an envelope.
class Voice {
public:
    /// `echo` is 0 for the note itself, 1 for its first echo, and so on.
    Voice(const Instrument& instrument, const Note& note, int echo, Variation variation);

    /// Adds its next frames to `out`.
    void mix_into(std::span<StereoSample> out);
    [[nodiscard]] Samples remaining() const { return end_ - age_; }

private:
    void steer();
    [[nodiscard]] float pitch_now() const;
    [[nodiscard]] float level_at(Samples age) const;
    float oscillate();
    float shape(float sample);

    Instrument instrument_;
    Tone tone_;
    float detune_semitones_;
    Random random_;
    StereoSample gains_;
    Samples age_; ///< Negative while it waits.
    Samples end_;

    float phase_ = 0;
    float phase_step_ = 0;
    float noise_ = 0;
    float level_ = 0;
    float level_step_ = 0;
    float lowpass_coefficient_ = 1;
    float highpass_coefficient_;
    std::array<float, 2> lowpassed_{};
    float rumble_ = 0; ///< What the high-pass filter takes out.
};

} // namespace buckshot::audio
