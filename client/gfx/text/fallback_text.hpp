#pragma once

#include "client/gfx/canvas.hpp"
#include "client/gfx/text/glyphs/fallback_font.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace buckshot::gfx {

/// Fits a fallback font's text into a line of the game's font, and caches its shapes. Each of its pixels is a
/// whole number of screen pixels, so its size in art pixels depends on the canvas's scale.
class FallbackText {
public:
    /// The cache is emptied when it holds about this many bytes.
    static constexpr std::size_t cache_limit = 2'000'000;

    /// `canvas` must outlive this.
    FallbackText(Canvas& canvas, std::unique_ptr<FallbackFont> font);

    [[nodiscard]] bool has(std::u32string_view grapheme);
    /// In art pixels, at size 1.
    [[nodiscard]] int width(std::u32string_view text);
    /// `at` is where the top left of a capital letter would be.
    void draw(std::u32string_view text, Point at, int size, Color color);
    /// Draws what goes behind the text: an outline, or a shadow where the line has no room for that.
    void draw_shadow(std::u32string_view text, Point at, int size, Color color);

private:
    /// A browser's text has soft edges, which are drawn in this many steps of opacity.
    static constexpr int shades = 3;
    using Strokes = std::array<std::vector<Rect>, shades>; ///< The faintest first.

    /// Both are measured from one pixel above and to the left of the text.
    struct Shapes {
        Strokes letters;
        Strokes shadow;
    };

    struct Entry {
        int width = 0;                ///< In the font's pixels.
        std::optional<Shapes> shapes; ///< Not made for text that is only measured.
    };

    /// The results of these two are good until the next call of either.
    Entry& entry(std::u32string_view text, FallbackHeight height);
    const Shapes& shapes(std::u32string_view text);
    Strokes make_strokes(const Ink& ink);
    void fill(const Strokes& strokes, Point at, int size, Color color);

    Canvas* canvas_;
    std::unique_ptr<FallbackFont> font_;
    std::map<std::u32string, Entry, std::less<>> cache_;
    FallbackHeight cached_height_ = FallbackHeight::full;
    std::size_t cached_bytes_ = 0;
};

} // namespace buckshot::gfx
