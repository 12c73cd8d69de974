#include "client/audio/synth/voice.hpp"

#include "common/base/time.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace buckshot::audio {
namespace {

using std::chrono::milliseconds;

constexpr float two_pi = 2 * std::numbers::pi_v<float>;
/// Pitch, filter and envelope are updated this often (0.5 ms). Every instrument time is a multiple of it.
constexpr Samples modulation_period{24};
constexpr Milliseconds glide_time{90};
/// The noise oscillator picks a new random value this many times in each period of its pitch.
constexpr float noise_values_per_period = 16;
constexpr float echo_pan = 0.6F;

constexpr float fraction(int percent) {
    return static_cast<float>(percent) / 100;
}

/// How far `age` is through `span`, from 0 to 1.
float progress(Milliseconds age, Milliseconds span) {
    return age >= span ? 1 : std::max(age / span, 0.0F);
}

/// Falls from 1 to 0. Resembles an exponential decay, but reaches 0 when `progress` is 1.
float decay_curve(float progress) {
    const float left = 1 - progress;
    return left * left * left;
}

float frequency_ratio(float semitones) {
    return std::exp2(semitones / 12);
}

/// How far a one-pole filter moves towards its input in each sample.
float filter_coefficient(float hertz) {
    return 1 - std::exp(-two_pi * hertz / sample_rate);
}

float wrapped(float phase) {
    return phase - std::floor(phase);
}

/// Rounds off a rising edge at phase 0 (PolyBLEP). Square edges would alias into out-of-tune whistles.
float edge_rounding(float phase, float step) {
    if (phase < step) {
        const float before = 1 - phase / step;
        return -before * before;
    }
    if (phase > 1 - step) {
        const float after = 1 - (1 - phase) / step;
        return after * after;
    }
    return 0;
}

/// A pulse wave with no DC offset at any duty cycle. The envelope would turn an offset into a thump.
float pulse(float phase, float step, float duty) {
    const float square = phase < duty ? 1 : -1;
    const float edges = edge_rounding(phase, step) - edge_rounding(wrapped(phase - duty), step);
    return (square + edges - (2 * duty - 1)) / (2 - 2 * duty);
}

/// A stepped triangle wave, as on 8-bit consoles. The steps' harmonics make bass audible on small speakers.
float triangle(float phase) {
    constexpr float levels = 16;
    const float smooth = 4 * std::abs(wrapped(phase + 0.75F) - 0.5F) - 1;
    return std::floor(smooth * levels + 0.5F) / levels;
}

StereoSample echo_gains(const Instrument& instrument, int echo) {
    const auto fade = static_cast<float>(std::pow(fraction(instrument.echo_percent), echo));
    const float side = echo % 2 == 0 ? -echo_pan : echo_pan;
    return pan_gains(fraction(instrument.volume_percent) * fade,
                     echo == 0 ? fraction(instrument.pan_percent) : side);
}

Samples sounding_time(const Instrument& instrument, const Note& note) {
    return instrument.sustain_percent > 0 ? Samples(note.length + milliseconds(instrument.release_ms))
                                          : Samples(milliseconds(instrument.attack_ms + instrument.decay_ms));
}

} // namespace

StereoSample pan_gains(float gain, float pan) {
    return {gain * std::min(1.0F, 1 - pan), gain * std::min(1.0F, 1 + pan)};
}

Voice::Voice(const Instrument& instrument, const Note& note, int echo, Variation variation)
    : instrument_(instrument),
      tone_(note.tone),
      detune_semitones_(variation.detune_semitones),
      random_{variation.seed},
      gains_(echo_gains(instrument, echo)),
      age_(-(milliseconds(instrument.wait_ms) + note.echo_delay * echo)),
      end_(sounding_time(instrument, note)),
      highpass_coefficient_(filter_coefficient(static_cast<float>(instrument.highpass_hz))) {}

void Voice::mix_into(std::span<StereoSample> out) {
    const auto waited = std::clamp<Samples::rep>(-age_.count(), 0, std::ssize(out));
    age_ += Samples(waited);
    for (StereoSample& frame : out.subspan(static_cast<std::size_t>(waited))) {
        if (age_ >= end_) {
            return;
        }
        if (age_ % modulation_period == Samples::zero()) {
            update_modulation();
        }
        const float sample = apply_filters(oscillate()) * level_;
        frame.left += sample * gains_.left;
        frame.right += sample * gains_.right;
        level_ += level_step_;
        ++age_;
    }
}

void Voice::update_modulation() {
    constexpr float a4_pitch = 69;
    constexpr float a4_hertz = 440;
    const float step = a4_hertz * frequency_ratio(pitch_now() - a4_pitch) / sample_rate;
    phase_step_ = instrument_.wave == Wave::noise ? std::min(step * noise_values_per_period, 1.0F)
                                                  : std::min(step, 0.45F);

    const float swept =
        1 - decay_curve(progress(age_, milliseconds(instrument_.attack_ms + instrument_.decay_ms)));
    const float sweep = static_cast<float>(instrument_.sweep_semitones) * swept + detune_semitones_;
    lowpass_coefficient_ =
        filter_coefficient(static_cast<float>(instrument_.lowpass_hz) * frequency_ratio(sweep));

    level_step_ = (level_at(age_ + modulation_period) - level_) / modulation_period.count();
}

float Voice::pitch_now() const {
    const float slid = 1 - decay_curve(progress(age_, milliseconds(instrument_.slide_ms)));
    const float slide = static_cast<float>(instrument_.slide_semitones) * slid;
    const float glide = static_cast<float>(tone_.glide_semitones) * decay_curve(progress(age_, glide_time));
    const float vibrato =
        std::sin(two_pi * static_cast<float>(instrument_.vibrato_hz) * Seconds(age_).count());
    const float depth =
        fraction(instrument_.vibrato_cents) * progress(age_, milliseconds(instrument_.vibrato_onset_ms));
    const auto arpeggio_step = static_cast<std::size_t>(age_ / milliseconds(instrument_.arpeggio_ms));
    const Pitch pitch = tone_.pitch + tone_.arpeggio.semitones[arpeggio_step % tone_.arpeggio.size];
    return static_cast<float>(pitch) + detune_semitones_ + slide + glide + depth * vibrato;
}

float Voice::level_at(Samples age) const {
    const milliseconds attack(instrument_.attack_ms);
    const float decay = decay_curve(progress(age - attack, milliseconds(instrument_.decay_ms)));
    const float held = progress(age, attack) * std::lerp(fraction(instrument_.sustain_percent), 1.0F, decay);
    if (instrument_.sustain_percent == 0) {
        return held;
    }
    const milliseconds release(instrument_.release_ms);
    return held * decay_curve(progress(age - (end_ - release), release));
}

float Voice::oscillate() {
    const float phase = phase_;
    phase_ += phase_step_;
    phase_ -= phase_ >= 1 ? 1.0F : 0.0F;
    switch (instrument_.wave) {
    case Wave::pulse: return pulse(phase, phase_step_, fraction(instrument_.duty_percent));
    case Wave::triangle: return triangle(phase);
    case Wave::noise: break;
    }
    if (phase < phase_step_) {
        noise_ = random_.range(-1, 1);
    }
    return noise_;
}

float Voice::apply_filters(float sample) {
    for (float& filtered : lowpassed_) {
        filtered += (sample - filtered) * lowpass_coefficient_;
        sample = filtered;
    }
    // Soft saturation: boosts quiet samples and leaves full scale unchanged, so drive never clips.
    const float drive = fraction(instrument_.drive_percent);
    sample *= (1 + drive) / (1 + drive * std::abs(sample));
    highpass_state_ += (sample - highpass_state_) * highpass_coefficient_;
    return sample - highpass_state_;
}

} // namespace buckshot::audio
