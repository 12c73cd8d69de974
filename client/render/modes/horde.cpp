#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "client/view/night.hpp"

#include <fmt/format.h>

namespace buckshot::render {
namespace {

class HordeLayer : public RenderLayer {
public:
    [[nodiscard]] std::optional<Rect> counter_area(const Font& font,
                                                   const RenderContext& context) const override {
        if (context.view.mode != Mode::horde) {
            return std::nullopt;
        }
        const int line = Font::cap_height + 1;
        return night_of(context.view) != nullptr
                   ? Rect{0, 0, std::max(font.width("DAWN IN 00:00"), font.width("ALIVE 00000")) + 1,
                          2 * line + 1}
                   : Rect{0, 0, font.width("ALIVE 00000") + 1, line};
    }

    void draw_counter(Canvas& /*canvas*/, const Font& font, Point at,
                      const RenderContext& context) const override {
        if (const HordeState* const horde = night_of(context.view)) {
            const int left = seconds_to_dawn(*horde);
            font.draw(fmt::format("DAWN {}{}:{:02}", left > 0 ? "IN " : "+", std::abs(left) / 60,
                                  std::abs(left) % 60),
                      at, {.color = left <= twilight_seconds ? gold_color : text_color});
            at.y += Font::cap_height + 2;
        }
        if (!context.options.on_range) {
            font.draw(fmt::format("ALIVE {}", context.view.entity_count), at);
        }
    }
};

} // namespace

std::unique_ptr<RenderLayer> make_horde_layer() {
    return std::make_unique<HordeLayer>();
}

} // namespace buckshot::render
