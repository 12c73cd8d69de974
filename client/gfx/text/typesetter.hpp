#pragma once

#include "client/gfx/text/fallback_text.hpp"
#include "client/gfx/text/pixel_font.hpp"

namespace buckshot::gfx {

/// Sets one line of text from left to right, in pieces. A piece is a glyph of the game's font, or a stretch
/// of text that the fallback font must see whole to get right: a word whose letters may join, or a phrase
/// that reads from right to left.
class Typesetter {
public:
    /// `canvas` must outlive this.
    Typesetter(Canvas& canvas, std::unique_ptr<FallbackFont> fallback);

    [[nodiscard]] bool has_own_glyph(char32_t character);
    [[nodiscard]] int width(std::u32string_view line);
    /// `at` is the top left of the first capital.
    void draw(std::u32string_view line, Point at, int size, Color color, Color shadow);

private:
    struct Piece {
        std::u32string_view text;
        const PixelFont::Glyph* glyph =
            nullptr; ///< Null for fallback text. Good until the next piece is taken.
        int width = 0;
    };

    /// The piece of `line` that begins at `start`.
    Piece piece_at(std::u32string_view line, std::size_t start);
    std::size_t word_length(std::u32string_view text);
    std::size_t right_to_left_length(std::u32string_view text);

    Canvas* canvas_;
    PixelFont own_;
    FallbackText fallback_;
};

} // namespace buckshot::gfx
