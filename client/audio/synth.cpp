#include "client/audio/synth.hpp"

#include <algorithm>

namespace buckshot::audio {
namespace {

constexpr int echoes = 2;

} // namespace

Synth::Synth(Score score, Repeat repeat, Take take)
    : score_(std::move(score)),
      repeat_(score_.length > Samples::zero() ? repeat : Repeat::once),
      take_(take) {
    voices_.reserve(max_voices);
}

void Synth::render(std::span<Frame> out) {
    std::ranges::fill(out, Frame{});
    while (!out.empty()) {
        start_due_notes();
        Samples until = position_ + Samples(out.size());
        if (next_note_ < score_.notes.size()) {
            until = std::min(until, score_.notes[next_note_].start);
        } else if (repeat_ == Repeat::forever) {
            until = std::min(until, score_.length);
        }
        const auto count = static_cast<std::size_t>((until - position_).count());
        for (Voice& voice : voices_) {
            voice.mix_into(out.first(count));
        }
        std::erase_if(voices_, [](const Voice& voice) { return voice.remaining() <= Samples::zero(); });
        out = out.subspan(count);
        position_ = until;
    }
}

Samples Synth::ringing() const {
    return voices_.empty() ? Samples{}
                           : std::ranges::max_element(voices_, {}, &Voice::remaining)->remaining();
}

void Synth::start_due_notes() {
    // Voices ring on across the seam, so a loop joins like any two bars.
    if (repeat_ == Repeat::forever && position_ == score_.length && next_note_ == score_.notes.size()) {
        position_ = {};
        next_note_ = 0;
    }
    for (; next_note_ < score_.notes.size() && score_.notes[next_note_].start == position_; ++next_note_) {
        const Note& note = score_.notes[next_note_];
        const Instrument& instrument = score_.instruments[note.tone.instrument];
        for (int echo = 0; echo <= (instrument.echo_percent > 0 ? echoes : 0); ++echo) {
            start(Voice(instrument, note, echo, {take_.detune_semitones, mix(take_.seed, next_note_)}));
        }
    }
}

void Synth::start(const Voice& voice) {
    if (voices_.size() < max_voices) {
        voices_.push_back(voice);
    } else {
        *std::ranges::min_element(voices_, {}, &Voice::remaining) = voice;
    }
}

std::vector<Frame> render(const Score& score, Take take) {
    Synth synth(score, Repeat::once, take);
    const std::size_t until_last_note = static_cast<std::size_t>(score.notes.back().start.count()) + 1;
    std::vector<Frame> frames(until_last_note);
    synth.render(frames);
    frames.resize(until_last_note + static_cast<std::size_t>(synth.ringing().count()));
    synth.render(std::span(frames).subspan(until_last_note));
    return frames;
}

} // namespace buckshot::audio
