#pragma once

#include "client/audio/synth/song.hpp"

#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>

/// Parsers for the individual words of a song file. They throw SongError on invalid input.
namespace buckshot::audio {

struct SongError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using Words = std::span<const std::string_view>;

/// Splits a line at spaces and tabs. A word that starts with '#' begins a comment, which is dropped.
std::vector<std::string_view> split_words(std::string_view line);

/// Truncates `word` at the first `separator` and returns the text after it, if there is a separator.
std::optional<std::string_view> cut_suffix(std::string_view& word, char separator);

/// `what` names the number in the error message.
int parse_number(std::string_view word, std::string_view what, int min, int max);
/// Parses a note name such as "C4", "F#2" or "Bb5".
Pitch parse_pitch(std::string_view word);
/// Parses one hexadecimal digit (semitones above the root) per extra note, such as "37" for a minor chord.
Arpeggio parse_arpeggio(std::string_view digits);
/// Parses a waveform name followed by settings such as "decay=80".
Instrument parse_instrument(Words words);

} // namespace buckshot::audio
