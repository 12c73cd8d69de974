#include "client/gfx/ring_buffer.hpp"
#include "client/render/core/warning_marks.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "common/game/modes/swarm_layout.hpp"

namespace buckshot::render {
namespace {
namespace swarms {

constexpr RenderTime warning_life = 3s;
constexpr float lane_length = 900;

struct Lane {
    Vec2 from;
    Vec2 heading;
    RenderTime began{};
};

/// Marks the lane along which one of Horde's swarms is about to march.
class SwarmWarningLayer : public RenderLayer {
public:
    void clear() override { lanes_.clear(); }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        for (const Event& event : context.view.events) {
            if (event.kind == EventKind::swarm) {
                lanes_.add({event.position, event.angle.unit(), context.now});
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        for (const Lane& lane : lanes_) {
            const float opacity = quantize(3 * fade_out(context.now, lane.began, warning_life), 4);
            if (opacity == 0) {
                continue;
            }
            const float length =
                lane_length * std::min(0.1F + progress(context.now, lane.began, 400ms), 1.0F);
            WarningMark mark;
            mark.add_chevrons(lane.from, lane.heading,
                              {.length = length,
                               .spacing = 90,
                               .wing = 30,
                               .period = 450ms,
                               .opacity = opacity,
                               .fades = true},
                              context.now);
            for (const float side : {-swarm_half_width, swarm_half_width}) {
                const Vec2 start = lane.from + perpendicular(lane.heading) * side;
                mark.add_dashes(start, start + lane.heading * (length * opacity), context.now);
            }
            mark.draw(target);
        }
    }

private:
    RingBuffer<Lane, 2> lanes_;
};

} // namespace swarms
} // namespace

std::unique_ptr<RenderLayer> make_swarm_warning_layer() {
    return std::make_unique<swarms::SwarmWarningLayer>();
}

} // namespace buckshot::render
