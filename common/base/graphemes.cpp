#include "common/base/graphemes.hpp"

#include "common/base/assert.hpp"
#include "common/base/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace buckshot {
namespace {

/// Characters before the first combining mark never join the one before them, apart from a line feed.
constexpr char32_t first_combining_mark = 0x300;

utf8proc_int32_t to_utf8proc(char32_t character) {
    return static_cast<utf8proc_int32_t>(character);
}

std::u32string normalized(std::u32string_view text, utf8proc_option_t form) {
    const std::string bytes = encode_utf8(text);
    utf8proc_uint8_t* result = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes),
                                   &result, form);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
    BUCKSHOT_ASSERT(size >= 0);
    return decode_utf8({reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)});
}

} // namespace

std::u32string_view first_grapheme(std::u32string_view text) {
    if (text.size() < 2 || std::max(text[0], text[1]) < first_combining_mark) {
        return text.substr(0, 1);
    }
    utf8proc_int32_t state = 0;
    std::size_t length = 1;
    while (length < text.size() && !utf8proc_grapheme_break_stateful(to_utf8proc(text[length - 1]),
                                                                     to_utf8proc(text[length]), &state)) {
        ++length;
    }
    return text.substr(0, length);
}

std::u32string composed(std::u32string_view text) {
    return normalized(text, UTF8PROC_COMPOSE);
}

std::u32string decomposed(std::u32string_view text) {
    return normalized(text, UTF8PROC_DECOMPOSE);
}

bool is_ignorable(char32_t character) {
    return utf8proc_get_property(to_utf8proc(character))->ignorable != 0;
}

bool is_wide(char32_t character) {
    return utf8proc_charwidth(to_utf8proc(character)) == 2;
}

WritingDirection writing_direction(char32_t character) {
    switch (utf8proc_get_property(to_utf8proc(character))->bidi_class) {
    case UTF8PROC_BIDI_CLASS_L: return WritingDirection::left_to_right;
    case UTF8PROC_BIDI_CLASS_R:
    case UTF8PROC_BIDI_CLASS_AL: return WritingDirection::right_to_left;
    default: return WritingDirection::neutral;
    }
}

} // namespace buckshot
