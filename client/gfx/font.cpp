#include "client/gfx/font.hpp"

#include "common/base/utf8.hpp"

#include <SDL.h>

#include <array>

namespace buckshot::gfx {
namespace {

// assets/font/arcade.xpm is a grid of cells that holds `ranges` in order, then `symbols`, then the box for
// unknown characters. A glyph starts at its cell's left edge and ends at its last opaque column.
constexpr int columns = 16;
constexpr Point cell_size{12, Font::line_height};
constexpr int accent_height = 3;
constexpr int letter_spacing = 1;
constexpr int space_width = 3;

struct Range {
    char32_t first;
    char32_t last;
};
constexpr auto ranges = std::to_array<Range>({{0x20, 0x7E}, {0xA0, 0xFF}, {0x400, 0x45F}, {0x490, 0x491}});
constexpr std::u32string_view symbols = U"–—‘’“”•…€№←↑→↓▲▶▼◀★✓";

/// The cell index of a character. Unknown characters map to the last cell.
constexpr std::size_t cell_of(char32_t character) {
    std::size_t before = 0;
    for (const Range range : ranges) {
        if (character >= range.first && character <= range.last) {
            return before + character - range.first;
        }
        before += range.last - range.first + 1;
    }
    return before + std::min(symbols.find(character), symbols.size());
}

constexpr std::size_t box_cell = cell_of(0);

/// Adds a horizontal run of pixels, merging it into the stroke above if that spans the same columns.
void add_run(std::vector<Rect>& strokes, Rect run) {
    const auto above = std::ranges::find_if(strokes, [run](Rect stroke) {
        return stroke.x == run.x && stroke.w == run.w && stroke.bottom() == run.y;
    });
    if (above != strokes.end()) {
        ++above->h;
    } else {
        strokes.push_back(run);
    }
}

/// The opaque pixels of a cell as rectangles, relative to the top left of a capital letter.
std::vector<Rect> strokes_of(const SDL_Surface& sheet, int index) {
    const Point corner{index % columns * cell_size.x, index / columns * cell_size.y};
    const auto is_opaque = [&, pixels = static_cast<const std::uint32_t*>(sheet.pixels)](int x, int y) {
        return x < cell_size.x &&
               (pixels[(corner.y + y) * sheet.w + corner.x + x] & sheet.format->Amask) != 0;
    };
    std::vector<Rect> strokes;
    for (int y = 0; y < cell_size.y; ++y) {
        for (int x = 0; x < cell_size.x; ++x) {
            const int start = x;
            while (is_opaque(x, y)) {
                ++x;
            }
            if (x > start) {
                add_run(strokes, {start, y - accent_height, x - start, 1});
            }
        }
    }
    return strokes;
}

} // namespace

Font::Font(Canvas& canvas) : canvas_(&canvas) {
    const Surface sheet = load_xpm("font/arcade.xpm");
    for (int index = 0; index <= static_cast<int>(box_cell); ++index) {
        std::vector<Rect> strokes = strokes_of(*sheet, index);
        const int width = strokes.empty() ? space_width : std::ranges::max(strokes, {}, &Rect::right).right();
        glyphs_.push_back({width, std::move(strokes)});
    }
}

void Font::draw(std::string_view text, Point at, const TextStyle& style) const {
    const std::u32string characters = decode_utf8(text);
    if (style.align != Align::left) {
        at.x -= width(characters) * style.size / (style.align == Align::centre ? 2 : 1);
    }
    const Color shadow = style.shadow.faded(static_cast<float>(style.color.a) / SDL_ALPHA_OPAQUE);
    if (shadow.a != 0) {
        draw_run(characters, at + Point{style.size, style.size}, style.size, shadow);
    }
    draw_run(characters, at, style.size, style.color);
}

int Font::width(std::string_view text, int size) const {
    return width(decode_utf8(text)) * size;
}

bool Font::has(char32_t character) const {
    return &glyph(character) != &glyphs_[box_cell];
}

std::string Font::shortened(std::string_view text, int max) const {
    const std::u32string characters = decode_utf8(text);
    if (width(characters) <= max) {
        return std::string(text);
    }
    const std::size_t kept = count_fitting(characters, max - glyph(U'…').width - letter_spacing);
    return encode_utf8(characters.substr(0, kept) + U'…');
}

std::vector<std::string> Font::wrapped(std::string_view text, int max) const {
    const std::u32string characters = decode_utf8(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::size_t length = std::max<std::size_t>(1, count_fitting(rest, max));
        const std::size_t space = rest.rfind(U' ', length);
        if (length < rest.size() && space != std::u32string_view::npos && space > 0) {
            length = space;
        }
        lines.push_back(encode_utf8(rest.substr(0, length)));
        rest.remove_prefix(std::min(rest.find_first_not_of(U' ', length), rest.size()));
    }
    return lines;
}

const Font::Glyph& Font::glyph(char32_t character) const {
    return glyphs_[cell_of(character)];
}

int Font::width(std::u32string_view characters) const {
    int total = 0;
    for (const char32_t character : characters) {
        total += glyph(character).width + letter_spacing;
    }
    return std::max(0, total - letter_spacing);
}

std::size_t Font::count_fitting(std::u32string_view characters, int max) const {
    std::size_t count = 0;
    for (int x = 0; count < characters.size() && x + glyph(characters[count]).width <= max; ++count) {
        x += glyph(characters[count]).width + letter_spacing;
    }
    return count;
}

void Font::draw_run(std::u32string_view characters, Point at, int size, Color color) const {
    std::vector<Rect> rects;
    for (const char32_t character : characters) {
        for (const Rect stroke : glyph(character).strokes) {
            rects.push_back(
                {at.x + stroke.x * size, at.y + stroke.y * size, stroke.w * size, stroke.h * size});
        }
        at.x += (glyph(character).width + letter_spacing) * size;
    }
    canvas_->fill(rects, color);
}

} // namespace buckshot::gfx
