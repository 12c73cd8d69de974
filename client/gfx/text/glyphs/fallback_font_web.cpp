// The fallback font in a browser. The page's script draws the text in the browser's own fonts.

#include "client/gfx/text/glyphs/fallback_font.hpp"
#include "common/base/utf8.hpp"
#include "common/platform/shell_web.hpp"

namespace buckshot::gfx {
namespace {

class BrowserFonts final : public FallbackFont {
public:
    /// A browser does not say what it lacks. It draws a box of its own instead.
    bool has(char32_t /*character*/) override { return true; }

    int measure(std::u32string_view text, FallbackHeight height) override {
        return page_shell().call<int>("measureText", encode_utf8(text), static_cast<int>(height));
    }

    Ink rasterise(std::u32string_view text, FallbackHeight height) override {
        const int rows = static_cast<int>(height);
        const auto pixels = emscripten::convertJSArrayToNumberVector<std::uint8_t>(
            page_shell().call<emscripten::val>("rasteriseText", encode_utf8(text), rows));
        Ink ink(static_cast<int>(pixels.size()) / rows, rows);
        auto pixel = pixels.begin();
        for (int y = 0; y < ink.height(); ++y) {
            for (int x = 0; x < ink.width(); ++x) {
                ink.add(x, y, *pixel++);
            }
        }
        return ink;
    }
};

} // namespace

std::unique_ptr<FallbackFont> system_fallback_font() {
    return std::make_unique<BrowserFonts>();
}

} // namespace buckshot::gfx
