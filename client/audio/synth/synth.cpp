#include "client/audio/synth/synth.hpp"

#include <algorithm>

namespace buckshot::audio {
namespace {

int echoes_of(const Instrument& instrument) {
    return instrument.echo_percent > 0 ? 2 : 0;
}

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

void Synth::start_due_notes() {
    // Voices ring on across the seam, so a loop joins like any two bars.
    if (repeat_ == Repeat::forever && position_ == score_.length && next_note_ == score_.notes.size()) {
        position_ = {};
        next_note_ = 0;
    }
    for (; next_note_ < score_.notes.size() && score_.notes[next_note_].start == position_; ++next_note_) {
        const Note& note = score_.notes[next_note_];
        const Instrument& instrument = score_.instruments[note.tone.instrument];
        for (int echo = 0; echo <= echoes_of(instrument); ++echo) {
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

Samples sounding_length(const Score& score) {
    Samples end{};
    for (const Note& note : score.notes) {
        const Instrument& instrument = score.instruments[note.tone.instrument];
        end = std::max(end, note.start + Voice(instrument, note, echoes_of(instrument), {}).remaining());
    }
    return end;
}

std::vector<Frame> render(const Score& score, Take take) {
    std::vector<Frame> frames(static_cast<std::size_t>(sounding_length(score).count()));
    Synth(score, Repeat::once, take).render(frames);
    return frames;
}

} // namespace buckshot::audio
