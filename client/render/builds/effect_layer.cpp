#include "client/render/builds/effect_layer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {

void EffectLayer::clear() {
    debris_.clear();
    pulses_.clear();
}

void EffectLayer::update(const RenderContext& context, Seconds elapsed) {
    constexpr RenderTime beat_time = 50ms;
    if (!def(context.view.mode).has_builds) {
        return;
    }
    for (const Event& event : context.view.events) {
        if (const PlayerView* const player = context.view.find(event.player)) {
            on_event(event, *player, context);
        }
    }
    const auto beat = static_cast<std::int64_t>(context.now / beat_time);
    if (beat == static_cast<std::int64_t>((context.now - elapsed) / beat_time)) {
        return;
    }
    for (const PlayerView& player : context.view.players) {
        if (player.life_state == LifeState::alive) {
            on_beat(player, beat, context);
        }
    }
}

void EffectLayer::emit(Burst burst, BurstSource source, PlayerId owner, const RenderContext& context) {
    const float prominence = prominence_of(owner, context.view);
    for (Color& color : burst.colors) {
        color = dimmed(color, std::lerp(0.4F, 1.0F, prominence));
    }
    const bool hides_threats = burst.shape == BitShape::puff && context.options.high_contrast;
    source.count_scale *= prominence * (hides_threats ? 0.4F : 1);
    debris_.add(burst, source, context.now);
}

void EffectLayer::pulse(Pulse ring, PlayerId owner, const RenderContext& context) {
    ring.began += context.now;
    ring.color = ring.color.faded(prominence_of(owner, context.view));
    pulses_.add(ring);
}

void EffectLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    debris_.draw_ground(target, context.now);
}

void EffectLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    constexpr float spreading_part = 0.6F;
    for (const Pulse& ring : pulses_) {
        const float age = progress(context.now, ring.began, ring.life);
        if (age < 0 || age >= 1 || !is_near(target, ring.centre, std::max(ring.from, ring.to))) {
            continue;
        }
        const Point radii =
            circle_radii(std::lerp(ring.from, ring.to, ease_out(std::min(age / spreading_part, 1.0F))));
        const float opacity = quantize(2 * (1 - age), 4);
        draw_ring(target, world_to_pixel(ring.centre), radii, ring.band,
                  ring.color.faded(0.2F * opacity * context.options.flash));
        draw_ring(target, world_to_pixel(ring.centre), radii, age < 0.4F ? 2 : 1,
                  ring.color.faded(0.85F * opacity));
    }
    debris_.draw_air(target, context.now);
}

void draw_line(Bitmap& target, Vec2 from, Vec2 to, Color color, int width) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    trace_line(world_to_pixel(from), world_to_pixel(to), [&](Point at, int) {
        target.blend(steep ? Rect{at.x - width / 2, at.y, width, 1} : Rect{at.x, at.y - width / 2, 1, width},
                     color);
    });
}

} // namespace buckshot::render
