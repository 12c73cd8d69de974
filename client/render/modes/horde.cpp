#include "client/gfx/text/font.hpp"
#include "client/render/modes/mode_layers.hpp"

#include <fmt/format.h>

namespace buckshot::render {
namespace {

class HordeLayer : public RenderLayer {
public:
    void draw_counter(Canvas& /*canvas*/, const Font& font, Point at,
                      const RenderContext& context) const override {
        if (context.view.mode == Mode::horde) {
            font.draw(fmt::format("ALIVE {}", context.view.entity_count), at);
        }
    }
};

} // namespace

std::unique_ptr<RenderLayer> make_horde_layer() {
    return std::make_unique<HordeLayer>();
}

} // namespace buckshot::render
