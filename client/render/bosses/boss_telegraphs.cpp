#include "client/render/bosses/boss_telegraphs.hpp"

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/core/warning_marks.hpp"

#include <utility>

namespace buckshot::render::bosses {

void draw_entity_sprite(Bitmap& target, const Bitmap& sprite, Point at, const EntityView& entity,
                        const RenderContext& context) {
    const bool is_boss = def(entity.type).entity_class == EntityClass::boss;
    if (is_boss || entity.emerged == 1) {
        draw_threat_outline(target, sprite, at, entity, context);
    }
    if (entity.appearance.pose == Pose::fading) {
        constexpr float faintest = 0.25F;
        target.draw_dithered(sprite, at,
                             context.rewind_opacity().value_or(std::max(1 - entity.pose_age / 2s, faintest)));
    } else if (entity.flash > 0) {
        // Bosses are hit constantly, so a weaker flash keeps them recognisable. Hits show even with flashes
        // off.
        const float strength = std::lerp(0.4F, 1.0F, context.options.flash) * (is_boss ? 0.3F : 0.75F);
        target.draw_tinted(sprite, at, white.faded(quantize(entity.flash, 3) * strength));
    } else {
        // A boss has its own entrance animation. Its parts fade in at the end of that.
        target.draw_dithered(sprite, at, is_boss ? 1 : entity.emerged);
    }
}

void draw_shadow(Bitmap& target, Point centre, int radius) {
    target.blend_ellipse(centre, {radius, std::max(radius * 2 / 5, 1)}, ink.faded(0.35F));
}

void draw_target_brackets(Bitmap& target, Point centre, Point radii, RenderTime now) {
    const int arm = std::max(radii.x / 4, 4);
    const int pulse = round_to_int(2 * arc(cycle(now, 700ms)));
    for (const auto& [color, rim] : {std::pair{ink, 1}, std::pair{gold_color, 0}}) {
        for (const Point side : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
            const Point corner = centre + Point{side.x * (radii.x + pulse), side.y * (radii.y + pulse)};
            target.fill(Rect{corner.x - (side.x > 0 ? arm - 1 : 0), corner.y, arm, 1}.expanded(rim), color);
            target.fill(Rect{corner.x, corner.y - (side.y > 0 ? arm - 1 : 0), 1, arm}.expanded(rim), color);
        }
    }
}

void draw_windup(Bitmap& target, Point centre, int radius, Seconds pose_age) {
    const float closed = cycle(pose_age, 600ms);
    const float range =
        units_per_pixel * (static_cast<float>(radius) + static_cast<float>(radius + 8) * 0.4F * (1 - closed));
    const int spikes = 6 + radius / 4;
    WarningMark mark;
    for (int i = 0; i < spikes; ++i) {
        const Vec2 outward = direction(tau * static_cast<float>(i) / static_cast<float>(spikes));
        const Vec2 inner = to_vec(centre) * units_per_pixel + outward * range;
        mark.add_line(inner, inner + outward * (10 + static_cast<float>(radius) / 4));
    }
    mark.draw(target);
}

void draw_aim(Bitmap& target, const EntityView& entity, RenderTime now) {
    constexpr int chevrons = 6;
    const float radius = def(entity.type).radius;
    const float spacing = 14 + radius * 0.7F;
    const float wing = 3 + radius * 0.35F;
    const Vec2 ahead = entity.facing;
    const Vec2 nose = entity.position + ahead * (1.7F * radius);
    WarningMark mark;
    mark.add_chevrons(
        nose, ahead,
        {.length = chevrons * spacing, .spacing = spacing, .wing = wing, .period = 260ms, .fades = true},
        now);
    mark.draw(target);
}

} // namespace buckshot::render::bosses
