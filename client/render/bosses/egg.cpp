#include "client/render/bosses/egg.hpp"

#include "client/render/bosses/boss_telegraphs.hpp"
#include "client/render/core/tremble.hpp"

namespace buckshot::render::bosses {

void EggLayer::update(const RenderContext& context, Seconds /*elapsed*/) {
    if (std::ranges::find(context.view.events, EventKind::egg, &Event::kind) != context.view.events.end()) {
        laid_ = context.now;
    }
}

void EggLayer::draw_beneath(Bitmap& target, const EntityView& egg, const RenderContext& context) const {
    const Point foot = world_to_pixel(egg.position) + Point{0, 17};
    draw_shadow(target, foot, 21);
    target.draw(sprites_.sheet("nest").cell(0, 0), world_to_pixel(egg.position));
    if (egg.appearance.pose == Pose::windup) {
        const auto glow =
            static_cast<std::uint8_t>(30 + 20 * context.options.flash * oscillate(context.now, 400ms));
        target.light_ellipse(foot, {56, 36}, {glow, 6, 0});
    }
}

void EggLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& egg : context.view.entities) {
        if (draws_type(egg.type) && egg.appearance.pose == Pose::windup) {
            draw_windup(target, world_to_pixel(egg.position), 44, egg.pose_age);
        }
    }
}

void EggLayer::draw_entity(Bitmap& target, const EntityView& egg, const RenderContext& context) const {
    constexpr float drop_height = 220;
    const bool hatching = egg.appearance.pose == Pose::windup;
    const BossBar* bar = find_bar(context.view, EntityType::egg);
    const float spent = bar == nullptr ? 0 : 1 - fraction_of(bar->health);
    const Bitmap& shell = sprites_.egg(hatching ? 1 : 0.99F * spent, frame_clock(egg, context));

    const float drop_left = fade_out(context.now, laid_, 900ms);
    const Point at =
        world_to_pixel(egg.position) - Point{0, round_to_int(drop_height * drop_left * drop_left)};
    if (drop_left > 0) {
        target.fill({at.x, target.area().y, 1, at.y - target.area().y}, ivory);
    }
    // The egg rocks in short bursts, and continuously once it is about to hatch.
    const float rocking = hatching ? 1.4F : arc(cycle(context.now, 1800ms) * 2.5F);
    target.draw(transformed(shell, {1, 1}, 0.14F * rocking * tremble(context, hatching ? 170ms : 300ms)), at);
}

} // namespace buckshot::render::bosses
