#include "client/render/entities/elite_overlays.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "common/game/modes/objectives.hpp"

namespace buckshot::render {
namespace {
namespace elite_overlays {

constexpr Color ward_color = Color::hex(0x68C0FF);
/// Every warded monster is compared with each of these, and a faulty server could send thousands of both.
constexpr std::size_t max_shielders = 12;

/// The elites whose shields are working.
std::vector<const EntityView*> find_shielders(const View& view) {
    std::vector<const EntityView*> shielders;
    for (const EntityView& entity : view.entities) {
        if (entity.appearance.has(EntityFlag::shielding) && !entity.appearance.has(EntityFlag::dazed) &&
            entity.emerged == 1 && shielders.size() < max_shielders) {
            shielders.push_back(&entity);
        }
    }
    return shielders;
}

/// Draws a line from the nearest shielder, with beads that run along it to the warded monster.
void draw_link(Bitmap& target, const EntityView& warded, std::span<const EntityView* const> shielders,
               RenderTime now) {
    constexpr int bead_spacing = 10;
    // Both have moved a little since the server measured the distance.
    constexpr float max_length = 1.5F * ward_radius;
    const auto distance_to = [&](const EntityView* other) {
        return distance(other->position, warded.position);
    };
    const EntityView* const source = std::ranges::min(shielders, {}, distance_to);
    if (distance_to(source) > max_length) {
        return;
    }
    const auto bead = static_cast<int>(frame_at(now, 400ms, bead_spacing));
    trace_line(world_to_pixel(source->position), world_to_pixel(warded.position), [&](Point at, int step) {
        const int side = step % bead_spacing == bead ? 2 : 1;
        target.fill({at.x, at.y, side, side}, side > 1 ? white : ward_color);
    });
}

/// `at` is the middle of the bar's top edge.
void draw_health(Bitmap& target, const EntityView& entity, Point at) {
    constexpr Color lost = Color::hex(0x4A3040);
    const int width = round_to_int(def(entity.type).radius) + 4;
    const int max_hp = entity.appearance.max_hp;
    const int filled = (width * std::clamp(entity.hp, 0, max_hp) + max_hp - 1) / max_hp;
    const Rect bar{at.x - width / 2, at.y, width, 2};
    target.fill(bar.expanded(1), outline_color);
    target.fill(bar, lost);
    target.fill({bar.x, bar.y, filled, bar.h}, entity.appearance.is_elite() ? elite_color : danger_color);
}

} // namespace elite_overlays
} // namespace

void EliteOverlayLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    if (context.lacks_elites) {
        return;
    }
    const std::vector<const EntityView*> shielders = elite_overlays::find_shielders(context.view);
    if (shielders.empty()) {
        return;
    }
    for (const EntityView* const elite : shielders) {
        draw_ward_ring(target, *elite, context.now);
    }
    for (const EntityView& entity : context.view.entities) {
        if (entity.appearance.has(EntityFlag::warded)) {
            elite_overlays::draw_link(target, entity, shielders, context.now);
        }
    }
}

void EliteOverlayLayer::draw_ward_ring(Bitmap& target, const EntityView& elite, RenderTime now) const {
    // The gems tell it from the circle of an objective.
    constexpr int gems = 8;
    const Point at = world_to_pixel(elite.position);
    draw_ring(target, at, circle_radii(ward_radius), 1, elite_overlays::ward_color.faded(0.45F));
    for (int i = 0; i < gems; ++i) {
        const Vec2 dir = direction(tau * cycle(now, 24s, static_cast<float>(i) / gems));
        target.draw_faded(art_.worn(EntityFlag::shielding, 0), at + world_to_pixel(dir * ward_radius), 0.6F);
    }
}

void EliteOverlayLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    constexpr int bar_gap = 6;
    constexpr int badge_gap = 8;
    if (context.lacks_elites && context.lacks(EntityType::nest)) {
        return;
    }
    for (const EntityView& entity : context.view.entities) {
        if ((!entity.appearance.is_elite() && entity.type != EntityType::nest) || entity.emerged < 1) {
            continue;
        }
        // They go underneath, because warnings and names go above.
        const Point bar =
            world_to_pixel(entity.position + Vec2{0, def(entity.type).radius}) + Point{0, bar_gap};
        if (entity.appearance.max_hp > 0) {
            elite_overlays::draw_health(target, entity, bar);
        }
        draw_badges(target, entity, bar + Point{0, badge_gap});
    }
}

void EliteOverlayLayer::draw_badges(Bitmap& target, const EntityView& elite, Point at) const {
    constexpr int pitch = 10;
    const auto has = [&](EntityFlag trait) { return elite.appearance.has(trait); };
    at.x -= (static_cast<int>(std::ranges::count_if(elite_traits, has)) - 1) * pitch / 2;
    for (const EntityFlag trait : elite_traits) {
        if (has(trait)) {
            target.draw(art_.badge(trait), at);
            at.x += pitch;
        }
    }
}

} // namespace buckshot::render
