#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <vector>

namespace buckshot::audio {

inline constexpr int sample_rate = 48'000;
/// A length of sound, or a moment counted from its start.
using Samples = std::chrono::duration<std::int64_t, std::ratio<1, sample_rate>>;

/// One moment of stereo sound. Full scale is 1.
struct StereoSample {
    float left = 0;
    float right = 0;

    bool operator==(const StereoSample&) const = default;
};

/// Semitones as MIDI counts them: 60 is C4, and 69 is A4 at 440 Hz.
using Pitch = int;

enum class Wave : std::uint8_t { pulse, triangle, noise };

/// How a note sounds. docs/sound.md explains each setting.
struct Instrument {
    Wave wave = Wave::pulse;
    Pitch pitch = 60; ///< Of a hit, which names no note.
    int duty_percent = 50;
    int volume_percent = 25;
    int pan_percent = 0;
    int attack_ms = 1;
    int decay_ms = 200;
    int sustain_percent = 0; ///< At 0, a note rings out whatever its length.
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

/// Semitones above a note that it cycles through. The first is the note itself.
struct Arpeggio {
    std::array<std::uint8_t, 4> semitones{};
    std::uint8_t size = 1;

    bool operator==(const Arpeggio&) const = default;
};

/// What a note plays, wherever it stands.
struct Tone {
    std::size_t instrument = 0;
    Pitch pitch = 0;
    int glide_semitones = 0; ///< How far from its pitch it starts.
    Arpeggio arpeggio;

    bool operator==(const Tone&) const = default;
};

struct Note {
    Tone tone;
    Samples start{};
    Samples length{};
    Samples echo_gap{};

    bool operator==(const Note&) const = default;
};

/// An effect or a tune, with its patterns written out.
struct Song {
    std::vector<Instrument> instruments;
    std::vector<Note> notes; ///< In order of their start.
    Samples length{};        ///< Of the order list. Notes may ring on after it.

    bool operator==(const Song&) const = default;
};

} // namespace buckshot::audio
