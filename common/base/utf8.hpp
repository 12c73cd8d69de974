#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace buckshot {

inline constexpr std::size_t max_name_length = 16;
inline constexpr std::size_t max_server_name_length = 32;
inline constexpr std::size_t max_chat_length = 120;
inline constexpr std::size_t max_password_length = 64;

/// Each byte that is not valid UTF-8 becomes U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view characters);

/// Whether a character is safe to show or log: not a control, line break or bidirectional mark.
/// The zero-width joiner and non-joiner count as printable, since Persian and joined emoji need them.
bool is_printable(char32_t character);

char32_t to_upper(char32_t character);
std::string to_upper(std::string_view text);
/// An error message starts in lower case, to follow the program's name on a terminal. This fits it for a
/// screen.
std::string capitalized(std::string_view text);

/// Reduces a name to how it looks, so that two names which could be taken for each other give the same
/// result. It ignores case, accents, spaces and invisible characters, and merges look-alikes such as O, 0 and
/// the Cyrillic О. The result is for comparing, not for showing.
std::u32string skeleton(std::string_view name);

/// Undoes what chats and keyboards do to plain text: full-width letters and signs become ASCII, every kind of
/// space or line break becomes a space, and invisible characters are removed.
std::string normalize_pasted(std::string_view text);

std::string_view trim(std::string_view text);
/// Returns the text before the next `separator`, and removes both from the front of `rest`.
std::string_view take_until(std::string_view& rest, char separator);

/// Sanitises `text` to valid UTF-8 of at most `max_characters` printable characters, with no space at
/// either end. The result is empty or begins with a visible character.
std::string clean_text(std::string_view text, std::size_t max_characters);

} // namespace buckshot
