#pragma once

#include "client/gfx/canvas.hpp"

#include <memory>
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

class FallbackFont;
class Typesetter;

/// Draws and measures UTF-8 text. Latin, Greek, Cyrillic and a few symbols are in the game's pixel font.
/// Other scripts come from a fallback font, and what that lacks draws as a box. Letters vary in width; digits
/// do not, so that counters do not shift as they change. The width of fallback text depends on the canvas's
/// scale.
class Font {
public:
    static constexpr int cap_height = 7;
    static constexpr int accent_height = 3; ///< The part of a line that is above its capitals.
    static constexpr int line_height = 12;

    /// `canvas` must outlive the font. The fallback is the system's.
    explicit Font(Canvas& canvas);
    Font(Canvas& canvas, std::unique_ptr<FallbackFont> fallback);

    /// Draws one line, with the top of its capitals at `at.y` and the side that `align` names at `at.x`.
    void draw(std::string_view text, Point at, const TextStyle& style = {}) const;

    [[nodiscard]] int width(std::string_view text, int size = 1) const;
    /// Whether the game's own font has the character.
    [[nodiscard]] bool has(char32_t character) const;
    /// `text`, cut short with an ellipsis if it is wider than `max`.
    [[nodiscard]] std::string shortened(std::string_view text, int max) const;
    /// Wraps `text` into lines no wider than `max`, breaking at spaces where possible.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int max) const;

private:
    std::shared_ptr<Typesetter> typesetter_;
};

} // namespace buckshot::gfx
