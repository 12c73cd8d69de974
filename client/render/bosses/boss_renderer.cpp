#include "client/render/bosses/boss_renderer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/bosses/boss_telegraphs.hpp"
#include "client/render/core/tremble.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr RenderTime entrance_time = 1900ms;
constexpr Point card_radii{26, 36};
constexpr Point shield_radii{40, 47};

Point hovering(const EntityView& boss, RenderTime now) {
    return world_to_pixel(boss.position) +
           Point{0, round_to_int(1.6F * oscillate(now, 1900ms, Random{boss.id}.next_float()))};
}

/// The boss's bar if it is the Clockwork, otherwise null.
const BossBar* clockwork_bar_of(const EntityView& boss, const View& view) {
    return boss.type == EntityType::clockwork ? find_bar(view, boss.type) : nullptr;
}

/// The angle of `offset` as a fraction of a turn, clockwise from twelve o'clock.
float clock_angle(Point offset) {
    return static_cast<float>(Angle::toward(perpendicular(to_vec(offset) + Vec2{0.5F, 0.5F})).steps) /
           Angle::steps_per_turn;
}

/// Draws the Clockwork's dial. Its face fills with the damage gauge, and its hand turns once per save.
void draw_dial(Bitmap& face, const BossBar& bar, const RenderContext& context) {
    constexpr int radius = 9;
    for (int y = -radius; y < radius; ++y) {
        const int half = ellipse_half_width({radius, radius}, y);
        for (int x = -half; x < half; ++x) {
            if (clock_angle({x, y}) < fraction_of(bar.gauge)) {
                face.fill(square({x, y}, 0), gauge_color(bar));
            }
        }
    }
    const bool rewinding = context.view.match_state.rewind_left > 0;
    const float turn = rewinding ? -cycle(context.now, 400ms) : -fraction_of(bar.countdown);
    trace_line({}, world_to_pixel(direction(tau * turn - pi / 2) * (radius - 1) * units_per_pixel),
               [&](Point at, int) { face.fill({at.x - 1, at.y - 1, 2, 2}, ink); });
}

/// Repeats the damage gauge as a ring around the Clockwork, where players are looking.
void draw_gauge_ring(Bitmap& target, Point centre, const BossBar& bar) {
    constexpr int studs = 36;
    constexpr float radius = 116;
    for (int i = 0; i < studs; ++i) {
        const float turn = static_cast<float>(i) / studs;
        const Point at = centre + world_to_pixel(direction(tau * turn - pi / 2) * radius);
        if (turn + 1.0F / studs <= fraction_of(bar.gauge) + 1e-3F) {
            target.fill(square(at, 2), ink);
            target.fill(square(at, 1), gauge_color(bar));
        } else {
            target.blend({at.x, at.y, 2, 2}, ivory.faded(0.5F));
        }
    }
}

/// Draws the splinters of a shield that has just dropped. `fraction` is the animation's progress.
void draw_splinters(Bitmap& target, Point centre, float fraction) {
    constexpr int splinters = 26;
    Random random;
    for (int i = 0; i < splinters && fraction < 1; ++i) {
        const Vec2 dir = direction(tau * static_cast<float>(i) / splinters);
        const float out = 1 + ease_out(fraction) * random.range(0.3F, 1.1F);
        const Vec2 middle = Vec2{dir.x * shield_radii.x, dir.y * shield_radii.y} * (out * units_per_pixel);
        const Vec2 half = direction(tau * (random.next_float() + fraction)) * (7 * (1 - fraction));
        trace_line(centre + world_to_pixel(middle - half), centre + world_to_pixel(middle + half),
                   [&](Point at, int) { target.fill({at.x, at.y, 2, 2}, shield_color); });
    }
}

void draw_broodmother_marks(Bitmap& target, const EntityView& boss, RenderTime now) {
    constexpr int radius = 38;
    draw_target_brackets(target, world_to_pixel(boss.position), {radius, radius}, now);
    if (boss.appearance.pose == Pose::windup) {
        draw_windup(target, world_to_pixel(boss.position), radius, boss.pose_age);
    }
}

} // namespace

bool BossLayer::draws_type(EntityType type) const {
    return is_card_boss(type);
}

void BossLayer::clear() {
    event_times_.clear();
}

void BossLayer::update(const RenderContext& context, Seconds /*elapsed*/) {
    // The entrance is the longest of these animations, so older entries are no longer needed.
    std::erase_if(event_times_, [&](const auto& entry) {
        const EventTimes& times = entry.second;
        return context.now - std::max({times.entered, times.deflected, times.shielded}) > entrance_time;
    });
    for (const Event& event : context.view.events) {
        if (event.kind == EventKind::boss) {
            event_times_[event.entity].entered = context.now;
        } else if (event.kind == EventKind::deflect && draws_type(event.entity_type)) {
            event_times_[event.entity].deflected = context.now;
        }
    }
    for (const EntityView& entity : context.view.entities) {
        if (draws_type(entity.type) && entity.appearance.has(EntityFlag::invulnerable) &&
            entity.emerged == 1) {
            event_times_[entity.id].shielded = context.now;
        }
    }
}

BossLayer::EventTimes BossLayer::event_times_of(const EntityView& boss) const {
    const auto found = event_times_.find(boss.id);
    return found == event_times_.end() ? EventTimes{} : found->second;
}

void BossLayer::draw_beneath(Bitmap& target, const EntityView& boss, const RenderContext& context) const {
    const Point at = world_to_pixel(boss.position);
    draw_shadow(target, at + Point{0, card_radii.y}, card_radii.x + 4);
    if (const float fraction = progress(context.now, event_times_of(boss).entered, entrance_time);
        fraction < 1) {
        const int radius = round_to_int(150 * ease_out(fraction));
        draw_ring(target, at, {radius, radius * 3 / 4}, 2 + round_to_int(8 * (1 - fraction)),
                  boss_info(boss.type).color.faded(quantize(1 - fraction, 6)));
    }
}

Bitmap BossLayer::portrait(const EntityView& boss, const RenderContext& context) const {
    Bitmap face = sprites_.face(boss.type, boss.appearance.pose, frame_clock(boss, context));
    if (const BossBar* clock = clockwork_bar_of(boss, context.view)) {
        draw_dial(face, *clock, context);
    }
    return face;
}

void BossLayer::draw_entity(Bitmap& target, const EntityView& boss, const RenderContext& context) const {
    const Bitmap face = portrait(boss, context);
    const Point at = hovering(boss, context.now);
    if (const float fraction = progress(context.now, event_times_of(boss).entered, entrance_time);
        fraction < 1) {
        constexpr float spins = 3.5F;
        const float left = (1 - fraction) * (1 - fraction);
        target.draw(sprites_.flipped(face, spins * left, 1 - 0.6F * left + 0.35F * arc(fraction)),
                    at - Point{0, round_to_int(26 * arc(fraction))});
        return;
    }
    const int shudder = boss.appearance.pose == Pose::windup ? round_to_int(tremble(context, 90ms)) : 0;
    draw_entity_sprite(target, face, at + Point{shudder, 0}, boss, context);
}

void BossLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& boss : context.view.entities) {
        if (def(boss.type).entity_class != EntityClass::boss || boss.appearance.pose == Pose::fading ||
            boss.emerged < 1) {
            continue;
        }
        const Point at = world_to_pixel(boss.position);
        if (!is_card_boss(boss.type)) {
            draw_broodmother_marks(target, boss, context.now);
            continue;
        }
        if (const BossBar* clock = clockwork_bar_of(boss, context.view)) {
            draw_gauge_ring(target, at, *clock);
        }
        if (boss.appearance.has(EntityFlag::invulnerable)) {
            draw_shield(target, boss, context);
        } else {
            draw_splinters(target, at, progress(context.now, event_times_of(boss).shielded, 600ms));
            draw_target_brackets(target, at, card_radii + Point{5, 5}, context.now);
        }
        if (boss.type == EntityType::gravitron) {
            draw_pool(target, boss, context.now);
        }
        if (boss.appearance.pose == Pose::windup && boss.appearance.has(EntityFlag::has_facing)) {
            draw_aim(target, boss, context.now);
        } else if (boss.appearance.pose == Pose::windup) {
            draw_windup(target, at, shield_radii.y, boss.pose_age);
        }
    }
}

void BossLayer::draw_shield(Bitmap& target, const EntityView& boss, const RenderContext& context) const {
    const Point at = world_to_pixel(boss.position);
    const float flare = quantize(fade_out(context.now, event_times_of(boss).deflected, 220ms), 3) *
                        context.options.essential_flash();
    target.blend_ellipse(at, shield_radii, Color::hex(0x4890E8).faded(0.16F + 0.2F * flare));
    draw_ring(target, at, shield_radii, 7, shield_color.faded(0.14F + 0.2F * flare));
    draw_ring(target, at, shield_radii, 3, shield_color.faded(0.3F + 0.4F * flare));
    draw_ring(target, at, shield_radii, 1, Color::hex(0xE4F8FF));

    // A highlight sweeps across the shield.
    const int gleam = round_to_int((cycle(context.now, 2200ms) * 6 - 2) * shield_radii.y);
    for (int row = -shield_radii.y; row < shield_radii.y; ++row) {
        const int half = ellipse_half_width(shield_radii, row);
        const Rect glass{at.x - half, at.y + row, 2 * half, 1};
        target.blend(intersection(glass, {at.x + gleam - row, glass.y, 7, 1}), white.faded(0.25F));
    }
    target.draw(sprites_.sign(Sign::padlock),
                at - Point{0, shield_radii.y + round_to_int(2 * flare * context.options.shake)});
}

void BossLayer::draw_pool(Bitmap& target, const EntityView& gravitron, RenderTime now) const {
    const int rockets = gravitron.appearance.variant;
    for (int i = 0; i < rockets; ++i) {
        const Vec2 dir = direction(tau * cycle(now, 5s, static_cast<float>(i) / static_cast<float>(rockets)));
        const Vec2 position{dir.x * (shield_radii.x + 3), dir.y * (shield_radii.y + 3)};
        // Tinted in the shield's blue, so that nobody mistakes these rockets for targets.
        target.draw_tinted(sprites_.part({.type = EntityType::rocket, .facing = perpendicular(dir)}, now),
                           world_to_pixel(gravitron.position + position * units_per_pixel),
                           shield_color.faded(0.45F));
    }
}

} // namespace buckshot::render::bosses
