#include "client/gfx/line_drawing.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/core/palette.hpp"
#include "common/game/builds/perks.hpp"

namespace buckshot::render {
namespace {
namespace auras {

namespace colors = build_colors;

bool is_alive(const PlayerView& player) {
    return player.life_state == LifeState::alive;
}

/// The nearest other living player who is less than `within` away, or null.
const PlayerView* nearest_friend(const PlayerView& player, const View& view, float within) {
    const PlayerView* nearest = nullptr;
    for (const PlayerView& other : view.players) {
        if (const float dist = distance(other.position, player.position);
            other.id != player.id && is_alive(other) && dist < within) {
            within = dist;
            nearest = &other;
        }
    }
    return nearest;
}

/// Small flames that circle `centre` on a faint ring.
void draw_flame_ring(Bitmap& target, Vec2 centre, float radius, const colors::Pair& color, float opacity,
                     RenderTime now) {
    const int flames = round_to_int(radius / 7);
    draw_ring(target, world_to_pixel(centre), circle_radii(radius), 3, color[1].faded(0.22F * opacity));
    for (int i = 0; i < flames; ++i) {
        const float place = static_cast<float>(i) / static_cast<float>(flames);
        const Point at = world_to_pixel(centre + direction(tau * cycle(now, 9s, place)) * (radius - 3));
        const int height = 5 + round_to_int(1.4F * oscillate(now, 420ms, 5 * place));
        target.blend({at.x - 1, at.y - 3, 3, 3}, color[1].faded(opacity));
        target.blend({at.x, at.y - height, 1, height}, color[1].faded(opacity));
        target.blend({at.x, at.y - 3, 1, 2}, color[0].faded(opacity));
    }
}

void draw_wire(Bitmap& target, Vec2 from, Vec2 to, float opacity, RenderTime now) {
    draw_line(target, from + Vec2{0, 2}, to + Vec2{0, 2}, outline_color.faded(0.6F * opacity));
    draw_line(target, from, to, colors::steel[0].faded(opacity));
    for (const float phase : {0.0F, 0.5F}) {
        const Point glint = world_to_pixel(lerp(from, to, cycle(now, 900ms, phase)));
        target.blend({glint.x - 2, glint.y, 5, 1}, colors::gold[0].faded(opacity));
        target.blend({glint.x, glint.y - 2, 1, 5}, colors::gold[0].faded(opacity));
    }
}

/// A chain of gold links that sags between two hunters.
void draw_locket_chain(Bitmap& target, Vec2 from, Vec2 to, float opacity, RenderTime now) {
    constexpr int links = 12;
    for (int i = 0; i < links; ++i) {
        const float along = (static_cast<float>(i) + cycle(now, 500ms)) / links;
        const Point at = world_to_pixel(lerp(from, to, along) + Vec2{0, 16 * arc(along)});
        target.blend({at.x, at.y + 1, 2, 2}, outline_color.faded(0.5F * opacity));
        target.blend({at.x, at.y, 2, 2}, colors::gold[1].faded(opacity));
    }
}

/// Three plates of a husk, which turn round the hunter.
void draw_acorn_husk(Bitmap& target, Vec2 centre, float opacity, RenderTime now) {
    constexpr int plates = 3;
    constexpr int steps = 12;
    for (int i = 0; i < plates * steps; ++i) {
        const int plate = i / steps;
        const float turn = static_cast<float>(plate) / plates + static_cast<float>(i % steps) / 110;
        const Point at = world_to_pixel(centre + direction(tau * cycle(now, 4s, turn)) * 36);
        target.blend({at.x, at.y, 2, 2}, colors::steel[i % steps < 8 ? 1 : 0].faded(opacity));
    }
}

class AuraLayer : public EffectLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        EffectLayer::draw_ground(target, context);
        const View& view = context.view;
        for (const PlayerView& player : view.players) {
            if (!is_alive(player)) {
                continue;
            }
            const float prominence = prominence_of(player.id, view);
            if (player.build.relics[Relic::corpse_candle]) {
                target.light_ellipse(world_to_pixel(player.position), circle_radii(perks::candle_radius),
                                     dimmed({8, 16, 4}, prominence));
                draw_flame_ring(target, player.position, perks::candle_radius, colors::leaf, prominence,
                                context.now);
            }
            // Only those whose pellets it would light see the ring round a friend.
            const auto is_lit_by_player = [&](const PlayerView& shooter) {
                return shooter.id != player.id && shooter.build.relics[Relic::torch] &&
                       prominence_of(shooter.id, view) == 1;
            };
            if (std::ranges::any_of(view.players, is_lit_by_player)) {
                draw_flame_ring(target, player.position, perks::torch_radius, colors::gold, 0.6F,
                                context.now);
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        EffectLayer::draw_air(target, context);
        for (const PlayerView& player : context.view.players) {
            if (is_alive(player)) {
                draw_links(target, player, context);
                draw_horseshoes(target, player, context);
            }
            if (is_alive(player) && player.has_acorn) {
                draw_acorn_husk(target, player.position, prominence_of(player.id, context.view), context.now);
            }
        }
    }

private:
    void on_event(const Event& event, const PlayerView& player, const RenderContext& context) override {
        if (event.kind != EventKind::relic_used) {
            return;
        }
        if (event.number == static_cast<std::uint32_t>(Relic::iron_acorn)) {
            emit({BitShape::chunk, 12, colors::steel, 80, 30, 450ms, 3, 600ms}, {player.position}, player.id,
                 context);
        } else if (event.number == static_cast<std::uint32_t>(Relic::phoenix_feather)) {
            emit({BitShape::puff, 18, colors::gold, 30, 170, 1000ms, 11}, {player.position, 10}, player.id,
                 context);
        }
    }

    void on_beat(const PlayerView& player, std::int64_t beat, const RenderContext& context) override {
        const bool unhurt =
            context.now - context.event_times(player.id).hurt > perks::herb_delay * tick_duration;
        if (beat % 4 == 0 && unhurt && level_of(player, Upgrade::herbs) > 0 &&
            !context.view.base_stats.in_lull && player.hp < stats_of(player, context.view).perks.max_hp) {
            emit({BitShape::leaf, 1, colors::leaf, 26, 44, 900ms, 3}, {player.position, 8}, player.id,
                 context);
        }
        if (beat % 2 == 0 && length(player.velocity) > tuning::player_speed / 2 &&
            level_of(player, Upgrade::speed) > 0) {
            emit({BitShape::puff, 1, colors::wind, 6, 6, 420ms, 2 + level_of(player, Upgrade::speed)},
                 {player.position + Vec2{0, 14}}, player.id, context);
        }
        if (beat % 3 == 0 && player.build.relics[Relic::perfume]) {
            emit({BitShape::puff, 1, colors::hex, 20, 30, 1100ms, 4}, {player.position, 8}, player.id,
                 context);
        }
    }

    static void draw_links(Bitmap& target, const PlayerView& player, const RenderContext& context) {
        const View& view = context.view;
        const auto linked_by = [&](Relic relic, float within) {
            return player.build.relics[relic] ? nearest_friend(player, view, within) : nullptr;
        };
        const auto opacity_with = [&](const PlayerView& other) {
            return std::max(prominence_of(player.id, view), prominence_of(other.id, view));
        };
        if (const PlayerView* const other = linked_by(Relic::wire, perks::wire_length)) {
            draw_wire(target, player.position, other->position, opacity_with(*other), context.now);
        }
        if (const PlayerView* const other = linked_by(Relic::locket, perks::locket_radius);
            other != nullptr && !view.base_stats.in_lull) {
            draw_locket_chain(target, player.position, other->position, opacity_with(*other), context.now);
        }
    }

    void draw_horseshoes(Bitmap& target, const PlayerView& player, const RenderContext& context) const {
        constexpr int trail_ticks = 9;
        const int count = level_of(player, Upgrade::horseshoes);
        const float prominence = prominence_of(player.id, context.view);
        for (int nth = 0; nth < count; ++nth) {
            const auto place = [&](int ticks_ago) {
                return player.position + perks::horseshoe_offset(nth, count, context.view.tick - ticks_ago);
            };
            for (int ago = 1; ago < trail_ticks; ++ago) {
                const float left = 1 - static_cast<float>(ago) / trail_ticks;
                draw_line(target, place(ago), place(ago + 1),
                          colors::steel[0].faded(0.5F * left * prominence), left > 0.5F ? 3 : 1);
            }
            target.draw_faded(horseshoe_art_.cell(0, frame_at(context.now, 400ms, horseshoe_art_.columns())),
                              world_to_pixel(place(0)), std::lerp(0.4F, 1.0F, prominence));
        }
    }

    SpriteSheet horseshoe_art_{"builds/horseshoe", 1};
};

} // namespace auras
} // namespace

std::unique_ptr<RenderLayer> make_aura_layer() {
    return std::make_unique<auras::AuraLayer>();
}

} // namespace buckshot::render
