#include "client/gfx/text/fallback_text.hpp"

#include "client/gfx/text/font.hpp"
#include "client/gfx/text/strokes.hpp"
#include "common/base/graphemes.hpp"
#include "common/base/utf8.hpp"

#include <cmath>
#include <initializer_list>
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
    const auto art_pixel = static_cast<int>(std::lround(2 * canvas.pixel_size()));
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

/// Doubles the width of upright strokes, as the game's own font has them, except where that would close a
/// gap.
Ink emboldened(const Ink& ink) {
    Ink bold = ink;
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 1; x < ink.width(); ++x) {
            if (ink.at(x + 1, y) == 0) {
                bold.add(x, y, ink.at(x - 1, y));
            }
        }
    }
    return bold;
}

/// Copies of `ink` at each of `offsets`, in a picture with a margin of one pixel all round.
Ink stamped(const Ink& ink, std::initializer_list<Point> offsets) {
    Ink result(ink.width() + 2, ink.height() + 2);
    for (const Point offset : offsets) {
        result.add(1 + offset.x, 1 + offset.y, ink);
    }
    return result;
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
    fill(shapes(text).letters, at, size, color);
}

void FallbackText::draw_shadow(std::u32string_view text, Point at, int size, Color color) {
    fill(shapes(text).shadow, at, size, color);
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

const FallbackText::Shapes& FallbackText::shapes(std::u32string_view text) {
    const FallbackHeight height = fallback_grid(*canvas_).height;
    std::optional<Shapes>& cached = entry(text, height).shapes;
    if (cached) {
        return *cached;
    }
    const Ink plain = font_->rasterise(composed(text), height);
    // Strokes that are finer than the art would be lost against it, unless they were bold and outlined.
    const bool fine = height == FallbackHeight::full;
    const Ink ink = fine ? emboldened(plain) : plain;
    const Ink shadow =
        fine ? stamped(ink, {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}}) : stamped(ink, {{1, 1}});
    cached = Shapes{make_strokes(stamped(ink, {{0, 0}})), make_strokes(shadow)};
    return *cached;
}

FallbackText::Strokes FallbackText::make_strokes(const Ink& ink) {
    // Each shade takes the pixels that are a little fainter than it, since thin soft strokes look dim.
    constexpr std::array<int, shades + 1> thresholds{40, 100, 160, Ink::solid + 1};
    Strokes strokes;
    for (std::size_t shade = 0; shade < strokes.size(); ++shade) {
        strokes[shade] = strokes_of(ink, thresholds[shade], thresholds[shade + 1] - 1);
        cached_bytes_ += strokes[shade].capacity() * sizeof(Rect);
    }
    return strokes;
}

void FallbackText::fill(const Strokes& strokes, Point at, int size, Color color) {
    const FallbackGrid grid = fallback_grid(*canvas_);
    const int pixel = grid.font_pixel * size;
    for (std::size_t shade = 0; shade < strokes.size(); ++shade) {
        std::vector<Rect> rects = strokes[shade];
        for (Rect& rect : rects) {
            rect = {(rect.x - 1) * pixel, (rect.y - 1) * pixel + grid.top * size, rect.w * pixel,
                    rect.h * pixel};
        }
        canvas_->fill_fine(at, rects, grid.art_pixel, color.faded(static_cast<float>(shade + 1) / shades));
    }
}

} // namespace buckshot::gfx
