#pragma once

#include "client/gfx/canvas.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace buckshot::gfx {

/// The pale yellow-green of the HUD and of plain text.
inline constexpr Color text_color = Color::hex(0xDDF29B);
inline constexpr Color text_shadow = Color::hex(0x050A07);

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Color color = text_color;
    int size = 1; ///< Art pixels per font pixel.
    Align align = Align::left;
    Color shadow = text_shadow; ///< Offset down and to the right. Fades with `color`.
};

/// The game's pixel font: ASCII, Latin-1, Cyrillic and a few symbols. Anything else draws as a box. Text is
/// UTF-8. Letters vary in width; digits do not, so that counters do not shift as they change.
class Font {
public:
    static constexpr int cap_height = 7;
    static constexpr int line_height = 12;

    /// `canvas` must outlive the font.
    explicit Font(Canvas& canvas);

    /// Draws one line, with the top of its capitals at `at.y` and the side that `align` names at `at.x`.
    void draw(std::string_view text, Point at, const TextStyle& style = {}) const;

    [[nodiscard]] int width(std::string_view text, int size = 1) const;
    [[nodiscard]] bool has(char32_t character) const;
    /// `text`, cut short with an ellipsis if it is wider than `max`.
    [[nodiscard]] std::string shortened(std::string_view text, int max) const;
    /// Wraps `text` into lines no wider than `max`, breaking at spaces where possible.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int max) const;

private:
    /// A glyph is stored as rectangles to fill, which cost the software renderer far less than a tinted
    /// texture copy.
    struct Glyph {
        int width = 0;
        std::vector<Rect> strokes;
    };

    [[nodiscard]] const Glyph& glyph(char32_t character) const;
    [[nodiscard]] int width(std::u32string_view characters) const;
    [[nodiscard]] std::size_t count_fitting(std::u32string_view characters, int max) const;
    void draw_run(std::u32string_view characters, Point at, int size, Color color) const;

    Canvas* canvas_;
    std::vector<Glyph> glyphs_; ///< Indexed by cell of the font sheet.
};

} // namespace buckshot::gfx
