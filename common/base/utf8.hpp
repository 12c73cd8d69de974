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

/// Whether a character is safe to show or log: no control, line break or change of direction.
/// The two joiners are, since Persian and joined emoji need them.
bool is_printable(char32_t character);

char32_t to_upper(char32_t character);
std::string to_upper(std::string_view text);

std::string_view trim(std::string_view text);
/// Takes the text up to the next `separator` off the front of `rest`.
std::string_view take_until(std::string_view& rest, char separator);

/// Valid UTF-8 of at most `max_characters` printable characters, with no space at either end.
/// It begins with one that can be seen, or else is empty.
std::string clean_text(std::string_view text, std::size_t max_characters);

} // namespace buckshot
