#pragma once

#include "client/gfx/canvas.hpp"
#include "client/gfx/text/glyphs/ink.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace buckshot::gfx {

/// The glyphs of the game's own font: those in the sheets in assets/font, and those that can be put together
/// from a letter and accents there.
class PixelFont {
public:
    struct Glyph {
        int width = 0;
        std::vector<Rect> strokes; ///< From the top left of a capital letter.
    };

    PixelFont();

    /// Null if the font cannot draw the grapheme. The result is good until the next call.
    [[nodiscard]] const Glyph* find(std::u32string_view grapheme);
    /// What stands for a character that no font has.
    [[nodiscard]] const Glyph& box() const { return glyphs_.back(); }

private:
    [[nodiscard]] std::optional<Ink> assemble(std::u32string_view grapheme);
    [[nodiscard]] std::optional<Ink> letter(char32_t character);
    [[nodiscard]] std::optional<Ink> with_accents(char32_t base, std::u32string_view marks);

    Surface main_sheet_;
    std::vector<Glyph> glyphs_; ///< Indexed by cell of the main sheet.
    // These two sheets are loaded when they are first needed.
    Surface more_letters_;
    Surface accents_;
    /// Every other grapheme that has been asked for lately.
    std::map<std::u32string, std::optional<Glyph>, std::less<>> assembled_;
};

} // namespace buckshot::gfx
