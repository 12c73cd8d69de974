#pragma once

#include "client/gfx/text/glyphs/ink.hpp"

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace buckshot::gfx {

/// The height of a fallback font's text in its own pixels. The value is the number of rows.
enum class FallbackHeight : std::uint8_t {
    reduced = 12, ///< For a screen with no pixels finer than the art's.
    full = 16,
};

/// A font from outside the game, for the scripts that its own lacks. It is given whole words, in the order
/// that they are typed, so that it can join their letters and set them from right to left.
class FallbackFont {
public:
    virtual ~FallbackFont() = default;

    [[nodiscard]] virtual bool has(char32_t character) = 0;
    /// The width of what `rasterise` gives, at less cost.
    [[nodiscard]] virtual int measure(std::u32string_view text, FallbackHeight height) = 0;
    [[nodiscard]] virtual Ink rasterise(std::u32string_view text, FallbackHeight height) = 0;
};

/// GNU Unifont, or in a browser the browser's fonts. Nothing is loaded until it is first used. If Unifont is
/// not installed, the font has no characters.
std::unique_ptr<FallbackFont> system_fallback_font();

/// A font from files that are drawn on a grid 16 pixels tall, as Unifont is. Each character comes from the
/// first file that has it. A file that is missing or damaged is skipped. This is not in the browser build.
std::unique_ptr<FallbackFont> fallback_font_from(std::vector<std::filesystem::path> files);

} // namespace buckshot::gfx
