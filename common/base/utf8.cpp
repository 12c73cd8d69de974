#include "common/base/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

namespace buckshot {
namespace {

constexpr char32_t replacement = 0xFFFD;
/// The least character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> least_of_length{0, 0x80, 0x800, 0x10000};

bool is_scalar(char32_t character) {
    return character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
}

using CodePointRange = std::pair<char32_t, char32_t>;

/// Controls, line breaks, changes of direction, and the marks of damaged text.
constexpr auto unprintable = std::to_array<CodePointRange>({{0, 0x1F},
                                                            {0x7F, 0x9F},
                                                            {0x61C, 0x61C},
                                                            {0x200B, 0x200B},
                                                            {0x200E, 0x200F},
                                                            {0x2028, 0x202E},
                                                            {0x2060, 0x2069},
                                                            {0xFEFF, 0xFEFF},
                                                            {replacement, replacement}});

/// Spaces, joiners, fillers and selectors, which leave no mark by themselves.
constexpr auto blank = std::to_array<CodePointRange>(
    {{0x20, 0x20},     {0xA0, 0xA0},     {0xAD, 0xAD},       {0x34F, 0x34F},     {0x115F, 0x1160},
     {0x1680, 0x1680}, {0x17B4, 0x17B5}, {0x180B, 0x180F},   {0x2000, 0x200F},   {0x202F, 0x202F},
     {0x205F, 0x206F}, {0x2800, 0x2800}, {0x3000, 0x3000},   {0x3164, 0x3164},   {0xFE00, 0xFE0F},
     {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFFB}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}});

bool in_ranges(std::span<const CodePointRange> runs, char32_t character) {
    return std::ranges::any_of(
        runs, [character](CodePointRange run) { return character >= run.first && character <= run.second; });
}

/// Takes the first character off `text`.
char32_t next_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int ones = std::countl_one(lead);
    if (ones == 0) {
        return lead;
    }
    const auto trailing = static_cast<std::size_t>(ones - 1);
    if (trailing < 1 || trailing > 3 || trailing > text.size()) {
        return replacement;
    }
    char32_t character = lead & (0x7FU >> ones);
    for (const char next : text.substr(0, trailing)) {
        const auto byte = static_cast<unsigned char>(next);
        if (std::countl_one(byte) != 1) {
            return replacement;
        }
        character = character << 6U | (byte & 0x3FU);
    }
    if (character < least_of_length[trailing] || !is_scalar(character)) {
        return replacement;
    }
    text.remove_prefix(trailing);
    return character;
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
    for (const char32_t given : characters) {
        const char32_t character = is_scalar(given) ? given : replacement;
        unsigned trailing = 3;
        while (character < least_of_length[trailing]) {
            --trailing;
        }
        const unsigned lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
        text += static_cast<char>(lead | character >> 6 * trailing);
        while (trailing-- > 0) {
            text += static_cast<char>(0x80U | (character >> 6 * trailing & 0x3FU));
        }
    }
    return text;
}

bool is_printable(char32_t character) {
    return !in_ranges(unprintable, character);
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
        if (is_printable(character) && (!kept.empty() || !in_ranges(blank, character))) {
            kept += character;
        }
    }
    return std::string(trim(encode_utf8(kept)));
}

} // namespace buckshot
