#include "client/gfx/fallback_text.hpp"

#include "client/gfx/font.hpp"
#include "client/gfx/strokes.hpp"
#include "common/base/graphemes.hpp"
#include "common/base/utf8.hpp"

#include <cmath>
#include <utility>

namespace buckshot::gfx {
namespace {

/// How a fallback font's pixels lie on the canvas. Lengths are in halves of a screen pixel, so that they are
/// whole numbers at a scale such as 1.5.
struct FallbackGrid {
    FallbackHeight height = FallbackHeight::full;
    int art_pixel = 0;
    int font_pixel = 0;
    int top = 0; ///< Of the text, from the top of the game's capitals.
};

FallbackGrid fallback_grid(const Canvas& canvas) {
    const auto art_pixel = static_cast<int>(std::lround(2.0 * canvas.scale()));
    // Pixels of up to two thirds of the art's leave a gap between lines of 16 rows.
    const int screen_pixels = art_pixel / 3;
    if (screen_pixels == 0) {
        return {FallbackHeight::reduced, art_pixel, art_pixel, -Font::accent_height * art_pixel};
    }
    const int font_pixel = 2 * screen_pixels;
    const int centred =
        (Font::cap_height * art_pixel - static_cast<int>(FallbackHeight::full) * font_pixel) / 2;
    return {FallbackHeight::full, art_pixel, font_pixel, centred / 2 * 2};
}

} // namespace

FallbackText::FallbackText(Canvas& canvas, std::unique_ptr<FallbackFont> font)
    : canvas_(&canvas), font_(std::move(font)) {}

bool FallbackText::has(std::u32string_view grapheme) {
    const auto has_all = [this](std::u32string_view characters) {
        return std::ranges::all_of(characters, [this](char32_t character) {
            return is_printable(character) && (font_->has(character) || is_ignorable(character));
        });
    };
    return grapheme.size() == 1 ? is_printable(grapheme.front()) && font_->has(grapheme.front())
                                : has_all(composed(grapheme));
}

int FallbackText::width(std::u32string_view text) {
    const FallbackGrid grid = fallback_grid(*canvas_);
    return (entry(text, grid.height).width * grid.font_pixel + grid.art_pixel - 1) / grid.art_pixel;
}

void FallbackText::draw(std::u32string_view text, Point at, int size, Color color) {
    fill(text, at, size, color, 0);
}

void FallbackText::draw_shadow(std::u32string_view text, Point at, int size, Color color) {
    fill(text, at, size, color, 1);
}

FallbackText::Entry& FallbackText::entry(std::u32string_view text, FallbackHeight height) {
    if (height != cached_height_ || cached_bytes_ > cache_limit) {
        cache_.clear();
        cached_height_ = height;
        cached_bytes_ = 0;
    }
    auto found = cache_.find(text);
    if (found == cache_.end()) {
        found = cache_.emplace(text, Entry{.width = font_->measure(composed(text), height)}).first;
        cached_bytes_ += sizeof(*found) + text.size() * sizeof(char32_t);
    }
    return found->second;
}

void FallbackText::fill(std::u32string_view text, Point at, int size, Color color, int offset) {
    const FallbackGrid grid = fallback_grid(*canvas_);
    std::optional<Strokes>& strokes = entry(text, grid.height).strokes;
    if (!strokes) {
        // Each shade takes the pixels that are a little fainter than it, since thin soft strokes look dim.
        constexpr std::array<int, shades + 1> thresholds{40, 100, 160, Ink::solid + 1};
        const Ink ink = font_->rasterise(composed(text), grid.height);
        strokes = Strokes{};
        for (std::size_t shade = 0; shade < strokes->size(); ++shade) {
            (*strokes)[shade] = strokes_of(ink, thresholds[shade], thresholds[shade + 1] - 1);
            cached_bytes_ += (*strokes)[shade].capacity() * sizeof(Rect);
        }
    }
    const int pixel = grid.font_pixel * size;
    float shade = 0;
    for (std::vector<Rect> rects : *strokes) {
        for (Rect& rect : rects) {
            rect = {(rect.x + offset) * pixel, (rect.y + offset) * pixel + grid.top * size, rect.w * pixel,
                    rect.h * pixel};
        }
        canvas_->fill_fine(at, rects, grid.art_pixel, color.faded(++shade / shades));
    }
}

} // namespace buckshot::gfx
