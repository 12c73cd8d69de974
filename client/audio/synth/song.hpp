#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <vector>

namespace buckshot::audio {

inline constexpr int sample_rate = 48'000;
/// A duration in samples, or a time counted from the start of a sound.
using Samples = std::chrono::duration<std::int64_t, std::ratio<1, sample_rate>>;

/// One sample for each of the two channels. Full scale is 1.
struct StereoSample {
    float left = 0;
    float right = 0;

    bool operator==(const StereoSample&) const = default;
};

/// A MIDI note number, in semitones: 60 is C4, and 69 is A4 at 440 Hz.
using Pitch = int;

enum class Wave : std::uint8_t { pulse, triangle, noise };

/// How a note sounds. docs/contributors/sound.md explains each setting.
struct Instrument {
    Wave wave = Wave::pulse;
    Pitch pitch = 60; ///< Used when the song plays the instrument without a note, as for a drum.
    int duty_percent = 50;
    int volume_percent = 25;
    int pan_percent = 0;
    int attack_ms = 1;
    int decay_ms = 200;
    int sustain_percent = 0; ///< At 0, a note lasts attack + decay, regardless of its length.
    int release_ms = 30;
    int slide_semitones = 0;
    int slide_ms = 100;
    int vibrato_cents = 0;
    int vibrato_hz = 6;
    int vibrato_onset_ms = 0;
    int arpeggio_ms = 35;
    int lowpass_hz = 20'000;
    int sweep_semitones = 0;
    int highpass_hz = 0;
    int drive_percent = 0;
    int echo_percent = 0;
    int wait_ms = 0;

    bool operator==(const Instrument&) const = default;
};

/// The pitches that a note cycles through, in semitones above the note. The first is 0, the note itself.
struct Arpeggio {
    std::array<std::uint8_t, 4> semitones{};
    std::uint8_t size = 1;

    bool operator==(const Arpeggio&) const = default;
};

/// The instrument and pitch of a note, without its timing.
struct Tone {
    std::size_t instrument = 0;
    Pitch pitch = 0;
    int glide_semitones = 0; ///< The note starts at this offset and glides to `pitch`.
    Arpeggio arpeggio;

    bool operator==(const Tone&) const = default;
};

struct Note {
    Tone tone;
    Samples start{};
    Samples length{};
    Samples echo_delay{};

    bool operator==(const Note&) const = default;
};

/// A sound effect or a tune, with its patterns expanded into a flat list of notes.
struct Song {
    std::vector<Instrument> instruments;
    std::vector<Note> notes; ///< Sorted by start time.
    Samples length{};        ///< Total length of the `play` lines. Notes may still sound after it.

    bool operator==(const Song&) const = default;
};

} // namespace buckshot::audio
