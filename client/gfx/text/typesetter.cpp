#include "client/gfx/text/typesetter.hpp"

#include "common/base/graphemes.hpp"

#include <utility>

namespace buckshot::gfx {
namespace {

constexpr int letter_spacing = 1;

} // namespace

Typesetter::Typesetter(Canvas& canvas, std::unique_ptr<FallbackFont> fallback)
    : canvas_(&canvas), fallback_(canvas, std::move(fallback)) {}

bool Typesetter::has_own_glyph(char32_t character) {
    return own_.find({&character, 1}) != nullptr;
}

int Typesetter::width(std::u32string_view line) {
    int total = 0;
    for (std::size_t start = 0; start < line.size();) {
        const Piece piece = piece_at(line, start);
        total += piece.width + letter_spacing;
        start += piece.text.size();
    }
    return std::max(0, total - letter_spacing);
}

void Typesetter::draw(std::u32string_view line, Point at, int size, Color color, Color shadow) {
    std::vector<Rect> strokes;
    std::vector<std::pair<std::u32string_view, Point>> fallback_pieces;
    for (std::size_t start = 0; start < line.size();) {
        const Piece piece = piece_at(line, start);
        if (piece.glyph == nullptr) {
            fallback_pieces.emplace_back(piece.text, at);
        } else {
            for (const Rect stroke : piece.glyph->strokes) {
                strokes.push_back(
                    {at.x + stroke.x * size, at.y + stroke.y * size, stroke.w * size, stroke.h * size});
            }
        }
        at.x += (piece.width + letter_spacing) * size;
        start += piece.text.size();
    }
    if (shadow.a != 0) {
        std::vector<Rect> shifted = strokes;
        for (Rect& stroke : shifted) {
            stroke.x += size;
            stroke.y += size;
        }
        canvas_->fill(shifted, shadow);
        for (const auto& [text, corner] : fallback_pieces) {
            fallback_.draw_shadow(text, corner, size, shadow);
        }
    }
    canvas_->fill(strokes, color);
    for (const auto& [text, corner] : fallback_pieces) {
        fallback_.draw(text, corner, size, color);
    }
}

Typesetter::Piece Typesetter::piece_at(std::u32string_view line, std::size_t start) {
    std::u32string_view rest = line.substr(start);
    const std::u32string_view grapheme = first_grapheme(rest);
    if (const PixelFont::Glyph* glyph = own_.find(grapheme)) {
        return {grapheme, glyph, glyph->width};
    }
    if (!fallback_.has(grapheme)) {
        return {grapheme, &own_.box(), own_.box().width};
    }
    std::size_t length = grapheme.size();
    if (writing_direction(grapheme.front()) == WritingDirection::right_to_left) {
        // A phrase ends at the line's first colon, so that a speaker's name stays to the left of the words.
        if (const std::size_t colon = line.find(U':'); colon != std::u32string_view::npos && colon > start) {
            rest = rest.substr(0, colon - start);
        }
        length = right_to_left_length(rest);
    } else if (!is_wide(grapheme.front())) {
        length = word_length(rest);
    }
    return {rest.substr(0, length), nullptr, fallback_.width(rest.substr(0, length))};
}

/// How much of `text`, which begins with a grapheme for the fallback font, may be joined to that.
std::size_t Typesetter::word_length(std::u32string_view text) {
    std::size_t length = first_grapheme(text).size();
    while (length < text.size()) {
        const std::u32string_view next = first_grapheme(text.substr(length));
        if (is_wide(next.front()) || writing_direction(next.front()) == WritingDirection::right_to_left ||
            own_.find(next) != nullptr || !fallback_.has(next)) {
            break;
        }
        length += next.size();
    }
    return length;
}

/// How much of `text`, which begins with a right-to-left letter, reads that way: up to the last such letter
/// before any that reads from left to right.
std::size_t Typesetter::right_to_left_length(std::u32string_view text) {
    std::size_t length = first_grapheme(text).size();
    for (std::size_t end = length; end < text.size();) {
        const std::u32string_view next = first_grapheme(text.substr(end));
        const WritingDirection direction = writing_direction(next.front());
        if (direction == WritingDirection::left_to_right || !fallback_.has(next)) {
            break;
        }
        end += next.size();
        if (direction == WritingDirection::right_to_left) {
            length = end;
        }
    }
    return length;
}

} // namespace buckshot::gfx
