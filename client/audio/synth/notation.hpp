#pragma once

#include "client/audio/synth/song.hpp"

#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>

/// The single words of a score. Whatever is wrong with one is thrown as a SongError.
namespace buckshot::audio {

struct SongError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using Words = std::span<const std::string_view>;

/// The words of a line, up to any that starts a comment.
std::vector<std::string_view> split_words(std::string_view line);

/// Removes the first `mark` and all after it from `word`, and returns what followed the mark.
std::optional<std::string_view> cut_suffix(std::string_view& word, char mark);

/// `what` names the number in the error.
int parse_number(std::string_view word, std::string_view what, int min, int max);
/// Such as "C4", "F#2" or "Bb5".
Pitch parse_pitch(std::string_view word);
/// One hexadecimal digit for each further note, such as "37" for a minor chord.
Arpeggio parse_arpeggio(std::string_view digits);
/// A wave, then settings such as "decay=80".
Instrument parse_instrument(Words words);

} // namespace buckshot::audio
