#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "client/view/night.hpp"

#include <fmt/format.h>

namespace buckshot::render {
namespace {

class HordeLayer : public RenderLayer {
public:
    void draw_counter(Canvas& /*canvas*/, const Font& font, Point at,
                      const RenderContext& context) const override {
        if (const HordeState* const horde = night_of(context.view)) {
            const int left = seconds_to_dawn(*horde);
            font.draw(fmt::format("DAWN {}{}:{:02}", left > 0 ? "IN " : "+", std::abs(left) / 60,
                                  std::abs(left) % 60),
                      at, {.color = left <= twilight_seconds ? gold_color : text_color});
            at.y += Font::cap_height + 2;
        }
        if (context.view.mode == Mode::horde && !context.options.on_range) {
            font.draw(fmt::format("ALIVE {}", context.view.entity_count), at);
        }
    }
};

} // namespace

std::unique_ptr<RenderLayer> make_horde_layer() {
    return std::make_unique<HordeLayer>();
}

} // namespace buckshot::render
