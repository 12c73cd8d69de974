#include "client/gfx/text/font.hpp"

#include "client/gfx/text/typesetter.hpp"
#include "common/base/graphemes.hpp"
#include "common/base/utf8.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::gfx {
namespace {

/// The length of the longest start of `text` that is no wider than `max` when `ending` is added to it. It
/// never parts a letter from its accents.
std::size_t length_fitting(Typesetter& typesetter, std::u32string_view text, std::u32string_view ending,
                           int max) {
    std::vector<std::size_t> lengths{0};
    while (lengths.back() < text.size()) {
        lengths.push_back(lengths.back() + first_grapheme(text.substr(lengths.back())).size());
    }
    // Letters that join change their widths, so each candidate is measured whole, in a binary search.
    std::size_t fitting = 0;
    for (std::size_t too_long = lengths.size(); too_long - fitting > 1;) {
        const std::size_t middle = (fitting + too_long) / 2;
        if (typesetter.width(std::u32string(text.substr(0, lengths[middle])).append(ending)) <= max) {
            fitting = middle;
        } else {
            too_long = middle;
        }
    }
    return lengths[fitting];
}

} // namespace

Font::Font(Canvas& canvas) : Font(canvas, system_fallback_font()) {}

Font::Font(Canvas& canvas, std::unique_ptr<FallbackFont> fallback)
    : typesetter_(std::make_shared<Typesetter>(canvas, std::move(fallback))) {}

void Font::draw(std::string_view text, Point at, const TextStyle& style) const {
    const std::u32string characters = decode_utf8(text);
    if (style.align != Align::left) {
        at.x -= typesetter_->width(characters) * style.size / (style.align == Align::centre ? 2 : 1);
    }
    const Color shadow = style.shadow.faded(static_cast<float>(style.color.a) / SDL_ALPHA_OPAQUE);
    typesetter_->draw(characters, at, style.size, style.color, shadow);
}

int Font::width(std::string_view text, int size) const {
    return typesetter_->width(decode_utf8(text)) * size;
}

bool Font::has(char32_t character) const {
    return typesetter_->has_own_glyph(character);
}

std::string Font::shortened(std::string_view text, int max) const {
    const std::u32string characters = decode_utf8(text);
    if (typesetter_->width(characters) <= max) {
        return std::string(text);
    }
    return encode_utf8(characters.substr(0, length_fitting(*typesetter_, characters, U"…", max)) + U'…');
}

std::vector<std::string> Font::wrapped(std::string_view text, int max) const {
    const std::u32string characters = decode_utf8(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::size_t length = rest.size();
        if (typesetter_->width(rest) > max) {
            length = std::max(first_grapheme(rest).size(), length_fitting(*typesetter_, rest, U"", max));
        }
        const std::size_t space = rest.rfind(U' ', length);
        if (length < rest.size() && space != std::u32string_view::npos && space > 0) {
            length = space;
        }
        lines.push_back(encode_utf8(rest.substr(0, length)));
        rest.remove_prefix(std::min(rest.find_first_not_of(U' ', length), rest.size()));
    }
    return lines;
}

} // namespace buckshot::gfx
