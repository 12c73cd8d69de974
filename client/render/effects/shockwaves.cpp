#include "client/gfx/line_drawing.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/effects/effect_layers.hpp"

namespace buckshot::render {
namespace {
namespace shockwaves {

constexpr float max_radius = 1200;

/// The rings that one kind of event sends out to its radius.
struct WaveStyle {
    EventKind kind;
    Color color;
    int rings = 1;
    int band = 0;      ///< The width of the faint band behind each ring, in pixels.
    RenderTime life{}; ///< Of each ring.
    int dust = 0;      ///< The number of puffs that it drives before it.
};

constexpr auto wave_styles = std::to_array<WaveStyle>({
    {EventKind::bell, Color::hex(0xFFE890), 4, 9, 900ms},
    {EventKind::slam, Color::hex(0xE8E4D8), 1, 6, 380ms, 14},
    {EventKind::arena, Color::hex(0xE8E0F8), 2, 22, 800ms, 48},
});
constexpr RenderTime ring_interval = 170ms;

struct Wave {
    Vec2 centre;
    float radius = 0;
    const WaveStyle* style = nullptr;
    RenderTime began{};
};

void draw_wave(Bitmap& target, const Wave& wave, RenderTime now) {
    constexpr float spreading_part = 0.7F;
    const WaveStyle& style = *wave.style;
    for (int ring = 0; ring < style.rings; ++ring) {
        const float age = progress(now, wave.began + ring * ring_interval, style.life);
        if (age < 0 || age >= 1) {
            continue;
        }
        const Point radii = circle_radii(wave.radius * ease_out(std::min(age / spreading_part, 1.0F)));
        const float opacity = quantize(2.2F * (1 - age), 4) / (1 + 0.5F * static_cast<float>(ring));
        const Point centre = world_to_pixel(wave.centre);
        draw_ring(target, centre, radii, style.band, style.color.faded(0.12F * opacity));
        draw_ring(target, centre, radii, style.band / 2, style.color.faded(0.16F * opacity));
        draw_ring(target, centre, radii, ring == 0 ? 2 : 1, style.color.faded(0.8F * opacity));
    }
}

class ShockwaveLayer : public RenderLayer {
public:
    void clear() override {
        waves_.clear();
        debris_.clear();
    }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        constexpr std::array dust{Color::hex(0xD8D0B8), Color::hex(0x9C9480)};
        for (const Event& event : context.view.events) {
            const auto style = std::ranges::find(wave_styles, event.kind, &WaveStyle::kind);
            if (style == wave_styles.end()) {
                continue;
            }
            const float radius = radius_in(event, max_radius);
            waves_.add({event.position, radius, &*style, context.now});
            debris_.add(
                {BitShape::puff, style->dust, dust, radius, 10, style->life * 1.4, 5 + style->band / 2},
                {event.position}, context.now);
            debris_.add({BitShape::chunk, style->dust / 2, dust, radius, 30, 520ms, 3}, {event.position},
                        context.now);
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        debris_.draw_air(target, context.now);
        for (const Wave& wave : waves_) {
            draw_wave(target, wave, context.now);
        }
    }

private:
    RingBuffer<Wave, 8> waves_;
    Debris debris_;
};

} // namespace shockwaves
} // namespace

std::unique_ptr<RenderLayer> make_shockwave_layer() {
    return std::make_unique<shockwaves::ShockwaveLayer>();
}

} // namespace buckshot::render
