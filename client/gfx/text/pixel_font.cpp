#include "client/gfx/text/pixel_font.hpp"

#include "client/gfx/text/font.hpp"
#include "client/gfx/text/glyphs/sheet_contents.hpp"
#include "client/gfx/text/strokes.hpp"
#include "common/base/graphemes.hpp"

#include <SDL.h>

namespace buckshot::gfx {
namespace {

constexpr int sheet_columns = 16;
constexpr Point cell_size{12, Font::line_height};
constexpr int space_width = 3;
constexpr std::size_t max_assembled = 2048;

/// The cell of a character in the main sheet. Unknown characters map to the last cell.
constexpr std::size_t cell_of(char32_t character) {
    std::size_t before = 0;
    for (const font_sheets::Range range : font_sheets::ranges) {
        if (character >= range.first && character <= range.last) {
            return before + character - range.first;
        }
        before += range.last - range.first + 1;
    }
    return before + std::min(font_sheets::symbols.find(character), font_sheets::symbols.size());
}

constexpr std::size_t box_cell = cell_of(0);

/// A cell of a sheet up to its last opaque column, and up to its last opaque row or `min_height`.
Ink cell_ink(const SDL_Surface& sheet, std::size_t cell, int min_height) {
    const int index = static_cast<int>(cell);
    const Point corner{index % sheet_columns * cell_size.x, index / sheet_columns * cell_size.y};
    const auto* pixels = static_cast<const std::uint32_t*>(sheet.pixels);
    Ink whole(cell_size.x, cell_size.y);
    Point size{0, min_height};
    for (int y = 0; y < cell_size.y; ++y) {
        for (int x = 0; x < cell_size.x; ++x) {
            if ((pixels[(corner.y + y) * sheet.w + corner.x + x] & sheet.format->Amask) != 0) {
                whole.add(x, y, Ink::solid);
                size = {std::max(size.x, x + 1), std::max(size.y, y + 1)};
            }
        }
    }
    Ink cropped(size.x == 0 ? space_width : size.x, size.y);
    cropped.add(0, 0, whole);
    return cropped;
}

const SDL_Surface& loaded(Surface& sheet, std::string_view asset_path) {
    if (!sheet) {
        sheet = load_xpm(asset_path);
    }
    return *sheet;
}

PixelFont::Glyph glyph_of(const Ink& ink) {
    PixelFont::Glyph glyph{ink.width(), strokes_of(ink)};
    for (Rect& stroke : glyph.strokes) {
        stroke.y -= Font::accent_height;
    }
    return glyph;
}

/// What follows `character` in the entry of `table` that begins with it, or nothing.
std::u32string_view spelling_in(std::span<const std::u32string_view> table, char32_t character) {
    const auto entry =
        std::ranges::find_if(table, [=](std::u32string_view each) { return each.front() == character; });
    return entry == table.end() ? std::u32string_view() : entry->substr(1);
}

Ink side_by_side(const Ink& left, const Ink& right) {
    Ink both(left.width() + 1 + right.width(), left.height());
    both.add(0, 0, left);
    both.add(left.width() + 1, 0, right);
    return both;
}

/// The index of the accent that draws the most marks from the start of `marks`.
std::optional<std::size_t> first_accent(std::u32string_view marks) {
    // The pairs are at the end of the table.
    for (std::size_t index = font_sheets::accents.size(); index-- > 0;) {
        if (marks.starts_with(font_sheets::accents[index].marks)) {
            return index;
        }
    }
    return std::nullopt;
}

AccentPlace place_on(char32_t base, const font_sheets::Accent& accent) {
    constexpr std::u32string_view tones_and_breathings = U"\u0300\u0301\u0313\u0314";
    const bool greek_capital = base >= U'Α' && base <= U'Ω';
    return greek_capital && tones_and_breathings.find(accent.marks.front()) != std::u32string_view::npos
               ? AccentPlace::before
               : accent.place;
}

/// The letter that carries `marks` for `base`. An i or a j loses its dot to an accent above.
char32_t carrier(char32_t base, std::u32string_view marks) {
    const bool any_above =
        std::ranges::any_of(font_sheets::accents, [marks](const font_sheets::Accent& accent) {
            return accent.place == AccentPlace::above &&
                   marks.find(accent.marks) != std::u32string_view::npos;
        });
    if (any_above && (base == U'i' || base == U'\u0456')) {
        return U'ı';
    }
    return any_above && (base == U'j' || base == U'\u0458') ? U'ȷ' : base;
}

} // namespace

PixelFont::PixelFont() : main_sheet_(load_xpm("font/arcade.xpm")) {
    for (std::size_t cell = 0; cell <= box_cell; ++cell) {
        glyphs_.push_back(glyph_of(cell_ink(*main_sheet_, cell, cell_size.y)));
    }
}

const PixelFont::Glyph* PixelFont::find(std::u32string_view grapheme) {
    if (const std::size_t cell = cell_of(grapheme.front()); grapheme.size() == 1 && cell != box_cell) {
        return &glyphs_[cell];
    }
    auto found = assembled_.find(grapheme);
    if (found == assembled_.end()) {
        if (assembled_.size() == max_assembled) {
            assembled_.clear();
        }
        const std::optional<Ink> ink = assemble(grapheme);
        found = assembled_.emplace(grapheme, ink ? std::optional(glyph_of(*ink)) : std::nullopt).first;
    }
    return found->second ? &*found->second : nullptr;
}

std::optional<Ink> PixelFont::assemble(std::u32string_view grapheme) {
    // Composing first makes every way of typing a letter come to the same.
    std::u32string characters = composed(grapheme);
    characters.erase(std::remove_if(characters.begin() + 1, characters.end(), is_ignorable),
                     characters.end());
    if (characters.size() == 1) {
        if (std::optional<Ink> ink = letter(characters.front())) {
            return ink;
        }
    }
    const std::u32string_view spelling = spelling_in(font_sheets::accented_spellings, characters.front());
    const std::u32string parts =
        decomposed(spelling.empty() ? characters : characters.replace(0, 1, spelling));
    return parts.size() > 1 ? with_accents(parts.front(), std::u32string_view(parts).substr(1))
                            : std::nullopt;
}

/// A character that has a cell, or is spelled with others.
std::optional<Ink> PixelFont::letter(char32_t character) {
    if (const std::size_t cell = cell_of(character); cell != box_cell) {
        return cell_ink(*main_sheet_, cell, cell_size.y);
    }
    if (const std::size_t cell = font_sheets::more_letters.find(character);
        cell != std::u32string_view::npos) {
        return cell_ink(loaded(more_letters_, "font/more_letters.xpm"), cell, cell_size.y);
    }
    std::optional<Ink> ink;
    for (const char32_t part : spelling_in(font_sheets::spellings, character)) {
        const Ink next = assemble({&part, 1}).value();
        ink = ink ? side_by_side(*ink, next) : next;
    }
    return ink;
}

std::optional<Ink> PixelFont::with_accents(char32_t base, std::u32string_view marks) {
    std::optional<Ink> bare = letter(carrier(base, marks));
    if (!bare) {
        return std::nullopt;
    }
    AccentedLetter accented(*std::move(bare));
    while (!marks.empty()) {
        const std::optional<std::size_t> index = first_accent(marks);
        if (!index) {
            return std::nullopt;
        }
        const font_sheets::Accent& accent = font_sheets::accents[*index];
        const SDL_Surface& sheet = loaded(accents_, "font/accents.xpm");
        if (!accented.add({cell_ink(sheet, 2 * *index, 0), cell_ink(sheet, 2 * *index + 1, 0)},
                          place_on(base, accent))) {
            return std::nullopt;
        }
        marks.remove_prefix(accent.marks.size());
    }
    return accented.ink();
}

} // namespace buckshot::gfx
