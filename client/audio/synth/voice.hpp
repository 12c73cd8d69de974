#pragma once

#include "client/audio/synth/song.hpp"
#include "common/math/random.hpp"

#include <span>

namespace buckshot::audio {

/// The left and right gains. `pan` runs from -1 (left) to 1, and only attenuates the opposite side.
StereoSample pan_gains(float gain, float pan);

/// A detune and a noise seed, which make repeats of a song sound slightly different.
struct Variation {
    float detune_semitones = 0;
    Seed seed = 0;
};

/// Synthesises one note: an oscillator, then filters, then a volume envelope.
class Voice {
public:
    /// `echo` is 0 for the note itself, 1 for its first echo, and so on.
    Voice(const Instrument& instrument, const Note& note, int echo, Variation variation);

    /// Adds the voice's next frames to `out`.
    void mix_into(std::span<StereoSample> out);
    [[nodiscard]] Samples remaining() const { return end_ - age_; }

private:
    void update_modulation();
    [[nodiscard]] float pitch_now() const;
    [[nodiscard]] float level_at(Samples age) const;
    float oscillate();
    float apply_filters(float sample);

    Instrument instrument_;
    Tone tone_;
    float detune_semitones_;
    Random random_;
    StereoSample gains_;
    Samples age_; ///< Negative during the delay before the note starts.
    Samples end_;

    float phase_ = 0;
    float phase_step_ = 0;
    float noise_ = 0;
    float level_ = 0;
    float level_step_ = 0;
    float lowpass_coefficient_ = 1;
    float highpass_coefficient_;
    std::array<float, 2> lowpassed_{};
    float highpass_state_ = 0; ///< The low frequencies that the high-pass filter subtracts.
};

} // namespace buckshot::audio
