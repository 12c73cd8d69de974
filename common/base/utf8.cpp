#include "common/base/utf8.hpp"

#include "common/base/assert.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <memory>
#include <numeric>

namespace buckshot {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// A Latin letter, followed by the digits, signs and Latin, Cyrillic and Greek letters that look like it in
/// upper or lower case. All are in lower case here.
constexpr auto look_alikes = std::to_array<std::u32string_view>(
    {U"aаαɑ", U"bвβь",  U"cсϲ", U"dԁ", U"eеε", U"gɡ",  U"hнηһ", U"jјϳ", U"kкκ", U"li1|іιıӏǀ", U"mмμ",
     U"nν",   U"o0оοօ", U"pрρ", U"qԛ", U"sѕ",  U"tтτ", U"vѵ",   U"wԝ",  U"xхχ", U"yуυү",      U"zζ"});

const utf8proc_property_t& property_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

/// Whether a character is invisible by itself: a space, joiner, filler, selector or tag.
bool is_blank(char32_t character) {
    constexpr char32_t empty_braille_cell = 0x2800;
    // Unicode reserves these for invisible characters, but utf8proc knows only the assigned ones.
    const bool reserved =
        (character >= 0xFFF0 && character <= 0xFFFB) || (character >= 0xE0000 && character <= 0xE0FFF);
    const utf8proc_property_t& property = property_of(character);
    return property.category == UTF8PROC_CATEGORY_ZS || property.ignorable != 0 || reserved ||
           character == empty_braille_cell;
}

/// Removes the first character from `text` and returns it. An invalid byte gives U+FFFD.
char32_t next_code_point(std::string_view& text) {
    utf8proc_int32_t code_point = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code_point);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(code_point) : replacement;
}

/// Applies utf8proc's transformations.
std::string map_text(std::string_view text, std::initializer_list<unsigned> options) {
    const std::string valid = encode_utf8(decode_utf8(text));
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &mapped,
        static_cast<utf8proc_option_t>(std::reduce(options.begin(), options.end(), 0U, std::bit_or())));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    BUCKSHOT_ASSERT(size >= 0);
    return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

} // namespace

std::u32string decode_utf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += next_code_point(text);
    }
    return characters;
}

std::string encode_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        const auto code_point = static_cast<utf8proc_int32_t>(character);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size = utf8proc_encode_char(
            utf8proc_codepoint_valid(code_point) ? code_point : utf8proc_int32_t{replacement}, bytes.data());
        text.append(bytes.begin(), bytes.begin() + size);
    }
    return text;
}

bool is_printable(char32_t character) {
    // Direction marks, zero-width separators, the byte order mark, and the replacement character.
    constexpr std::u32string_view unwanted =
        U"\u061C\u200B\u200E\u200F\u2060\u2061\u2062\u2063\u2064\u2065\uFEFF\uFFFD";
    const utf8proc_property_t& property = property_of(character);
    switch (property.bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI: return false;
    default: break;
    }
    return property.category != UTF8PROC_CATEGORY_CC && property.category != UTF8PROC_CATEGORY_ZL &&
           property.category != UTF8PROC_CATEGORY_ZP && unwanted.find(character) == std::u32string_view::npos;
}

char32_t to_upper(char32_t character) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

std::string to_upper(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters) {
        character = to_upper(character);
    }
    return encode_utf8(characters);
}

std::string capitalized(std::string_view text) {
    const std::string first =
        text.empty() ? "" : encode_utf8(std::u32string(1, to_upper(next_code_point(text))));
    return first + std::string(text);
}

std::u32string skeleton(std::string_view name) {
    std::u32string shape;
    for (const char32_t character :
         decode_utf8(map_text(name, {UTF8PROC_DECOMPOSE, UTF8PROC_COMPAT, UTF8PROC_CASEFOLD,
                                     UTF8PROC_STRIPMARK, UTF8PROC_IGNORE, UTF8PROC_LUMP}))) {
        const auto group = std::ranges::find_if(look_alikes, [character](std::u32string_view each) {
            return each.find(character) != std::u32string_view::npos;
        });
        const char32_t letter = group == look_alikes.end() ? character : group->front();
        if (letter == U'm' || letter == U'w') {
            shape += letter == U'm' ? U"rn" : U"vv";
        } else if (!is_blank(character)) {
            shape += letter;
        }
    }
    return shape;
}

std::string normalize_pasted(std::string_view text) {
    return map_text(text, {UTF8PROC_COMPOSE, UTF8PROC_COMPAT, UTF8PROC_IGNORE, UTF8PROC_STRIPCC});
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view take_until(std::string_view& rest, char separator) {
    const std::string_view piece = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
    return piece;
}

std::string clean_text(std::string_view text, std::size_t max_characters) {
    std::u32string kept;
    while (!text.empty() && kept.size() < max_characters) {
        const char32_t character = next_code_point(text);
        if (is_printable(character) && (!kept.empty() || !is_blank(character))) {
            kept += character;
        }
    }
    return std::string(trim(encode_utf8(kept)));
}

} // namespace buckshot
