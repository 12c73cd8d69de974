#include "client/audio/synth/synth.hpp"

#include <algorithm>

namespace buckshot::audio {
namespace {

int echoes_of(const Instrument& instrument) {
    return instrument.echo_percent > 0 ? 2 : 0;
}

} // namespace

Synth::Synth(Song song, Repeat repeat, Variation variation)
    : song_(std::move(song)),
      repeat_(song_.length > Samples::zero() ? repeat : Repeat::once),
      variation_(variation) {
    voices_.reserve(max_voices);
}

void Synth::render(std::span<StereoSample> out) {
    std::ranges::fill(out, StereoSample{});
    while (!out.empty()) {
        start_due_notes();
        Samples until = position_ + Samples(out.size());
        if (next_note_ < song_.notes.size()) {
            until = std::min(until, song_.notes[next_note_].start);
        } else if (repeat_ == Repeat::forever) {
            until = std::min(until, song_.length);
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
    // Voices keep playing across the loop point, so the loop is seamless.
    if (repeat_ == Repeat::forever && position_ == song_.length && next_note_ == song_.notes.size()) {
        position_ = {};
        next_note_ = 0;
    }
    for (; next_note_ < song_.notes.size() && song_.notes[next_note_].start == position_; ++next_note_) {
        const Note& note = song_.notes[next_note_];
        const Instrument& instrument = song_.instruments[note.tone.instrument];
        for (int echo = 0; echo <= echoes_of(instrument); ++echo) {
            start(Voice(instrument, note, echo,
                        {variation_.detune_semitones, mix(variation_.seed, next_note_)}));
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

Samples sounding_length(const Song& song) {
    Samples end{};
    for (const Note& note : song.notes) {
        const Instrument& instrument = song.instruments[note.tone.instrument];
        end = std::max(end, note.start + Voice(instrument, note, echoes_of(instrument), {}).remaining());
    }
    return end;
}

std::vector<StereoSample> render(const Song& song, Variation variation) {
    std::vector<StereoSample> samples(static_cast<std::size_t>(sounding_length(song).count()));
    Synth(song, Repeat::once, variation).render(samples);
    return samples;
}

} // namespace buckshot::audio
