#include "client/gfx/font.hpp"
#include "client/render/modes/mode_layers.hpp"

#include <fmt/core.h>

namespace buckshot::render {
namespace {

class HordePainter : public Painter {
public:
    void draw_readout(Canvas& /*canvas*/, const Font& font, Point at, const Moment& moment) const override {
        if (moment.view.mode == Mode::horde) {
            font.draw(fmt::format("ALIVE {}", moment.view.monsters_alive), at);
        }
    }
};

} // namespace

std::unique_ptr<Painter> make_horde_painter() {
    return std::make_unique<HordePainter>();
}

} // namespace buckshot::render
