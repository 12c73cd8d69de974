#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/effects/effect_layers.hpp"

namespace buckshot::render {
namespace {
namespace lightning {

constexpr float max_radius = 200;
constexpr RenderTime bolt_life = 380ms;
constexpr RenderTime sky_flash_life = 220ms;
constexpr Color glow = Color::hex(0x78B8FF);
constexpr Color core = Color::hex(0xF0FAFF);

struct Strike {
    Vec2 position;
    float radius = 0;
    RenderTime began{};
    Seed seed = 0;
};

void draw_stroke(Bitmap& target, Vec2 from, Vec2 to, int width, float opacity) {
    trace_line(world_to_pixel(from), world_to_pixel(to), [&](Point at, int) {
        target.blend({at.x - width / 2 - 2, at.y, width + 4, 1}, glow.faded(0.4F * opacity));
        target.blend({at.x - width / 2, at.y, width, 1}, core.faded(opacity));
    });
}

/// Zigzags up from the ground to beyond the top of any screen, with forks that hang down from it.
void draw_bolt(Bitmap& target, const Strike& strike, float left, float opacity) {
    constexpr int joints = 56;
    constexpr int fork_joints = 4;
    Random random{strike.seed};
    Vec2 lower = strike.position;
    for (int joint = 0; joint < joints; ++joint) {
        const float side = joint % 2 == 0 ? 1 : -1;
        const Vec2 upper = lower + Vec2{side * random.range(-2, 28), -random.range(12, 38)};
        draw_stroke(target, lower, upper, left > 0.55F ? 3 : 1, opacity);
        lower = upper;
        Vec2 tip = upper;
        for (int i = 0; i < fork_joints && joint % 5 == 3; ++i) {
            const Vec2 next = tip + Vec2{side * random.range(-4, 24), random.range(14, 26)};
            draw_stroke(target, tip, next, 1, opacity * left * (1 - static_cast<float>(i) / fork_joints));
            tip = next;
        }
    }
}

class LightningLayer : public RenderLayer {
public:
    void clear() override {
        strikes_.clear();
        debris_.clear();
    }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        constexpr Burst smoke{BitShape::puff, 5, {Color::hex(0x8890A0), Color::hex(0x585C70)}, 22, 44,
                              900ms,          9};
        for (const Event& event : context.view.events) {
            if (event.kind == EventKind::lightning) {
                const float radius = radius_in(event, max_radius);
                strikes_.add({event.position, radius, context.now, static_cast<Seed>(event.tick)});
                debris_.add(smoke, {event.position}, context.now);
                debris_.add({BitShape::spark, 22, {core, glow}, radius * 1.2F, 26, 380ms}, {event.position},
                            context.now);
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        debris_.draw_air(target, context.now);
        const float flash = context.options.flash;
        float sky = 0;
        for (const Strike& strike : strikes_) {
            const float left = fade_out(context.now, strike.began, bolt_life);
            if (left == 0) {
                continue;
            }
            sky = std::max(sky, fade_out(context.now, strike.began, sky_flash_life));
            const Point centre = world_to_pixel(strike.position);
            const float opacity = quantize(1.5F * left, 4) * std::lerp(0.55F, 1.0F, flash);
            for (const float reach : {1.5F, 1.0F, 0.4F}) {
                target.light_ellipse(centre, circle_radii(strike.radius * reach),
                                     dimmed({12, 20, 32}, left * flash));
            }
            draw_ring(target, centre, circle_radii(strike.radius), 1, core.faded(opacity));
            draw_bolt(target, strike, left, opacity);
        }
        target.blend(target.area(), Color::hex(0xC8DCFF).faded(0.16F * quantize(sky, 4) * flash));
    }

private:
    RingBuffer<Strike, 4> strikes_;
    Debris debris_;
};

} // namespace lightning
} // namespace

std::unique_ptr<RenderLayer> make_lightning_layer() {
    return std::make_unique<lightning::LightningLayer>();
}

} // namespace buckshot::render
