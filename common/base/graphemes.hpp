#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// What laying out text needs to know about Unicode. A grapheme is what a reader takes for one character: a
/// letter with its accents, a Hangul syllable, or several emoji joined into one.
namespace buckshot {

/// The first grapheme of `text`, which is empty only if `text` is.
std::u32string_view first_grapheme(std::u32string_view text);

/// Normalization Form C: each letter is joined with its accents, where Unicode has one character for both.
std::u32string composed(std::u32string_view text);
/// Normalization Form D: each letter is followed by its accents, those below it first.
std::u32string decomposed(std::u32string_view text);

/// Whether a character has no shape of its own, like a joiner or a variation selector.
bool is_ignorable(char32_t character);
/// Whether a character fills a square and never joins its neighbours, like an ideograph or most emoji.
bool is_wide(char32_t character);

enum class WritingDirection : std::uint8_t {
    neutral, ///< Spaces, digits, punctuation and symbols.
    left_to_right,
    right_to_left,
};

WritingDirection writing_direction(char32_t character);

} // namespace buckshot
