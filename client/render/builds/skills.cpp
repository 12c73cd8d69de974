// A skill is drawn from its event, which a client predicts, so it answers the key at once.

#include "common/game/builds/skills.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/core/palette.hpp"
#include "common/game/player/throws.hpp"

namespace buckshot::render {
namespace {
namespace skill_drawing {

namespace colors = build_colors;

/// A faulty server must not be able to stall the client with circles.
constexpr int max_circles = tuning::max_players;

/// A snare or a keg in the air.
struct Toss {
    const SpriteSheet* art = nullptr;
    Vec2 from;
    Vec2 to;
    RenderTime began{};
};

void draw_toss(Bitmap& target, const Toss& toss, RenderTime now) {
    const float flown = progress(now, toss.began, skills::toss_time * tick_duration);
    if (flown >= 1) {
        return;
    }
    const Point below = world_to_pixel(lerp(toss.from, toss.to, flown));
    draw_ring(target, world_to_pixel(toss.to), {8, 5}, 1, colors::steel[0].faded(0.3F + 0.5F * flown));
    target.blend_ellipse(below + Point{0, 4}, {6, 3}, outline_color.faded(0.4F));
    target.draw(toss.art->cell(0, frame_at(now, 240ms, 4)), below - Point{0, round_to_int(36 * arc(flown))});
}

/// A green disc, with small crosses that go round its rim.
void draw_sanctuary(Bitmap& target, const EntityView& sanctuary, RenderTime now) {
    constexpr int crosses = 12;
    const float opacity = quantize(
        sanctuary.appearance.pose == Pose::fading ? 1 - sanctuary.pose_age / 1s : sanctuary.age / 200ms, 4);
    const Point centre = world_to_pixel(sanctuary.position);
    const Point radii = circle_radii(skills::sanctuary_radius);
    target.blend_ellipse(centre, radii, colors::leaf[0].faded(0.13F * opacity));
    draw_ring(target, centre, radii, 9, colors::leaf[0].faded(0.14F * opacity));
    draw_ring(target, centre, radii, 1, colors::gold[0].faded(opacity));
    const float wave = cycle(now, 1200ms);
    draw_ring(target, centre, circle_radii(skills::sanctuary_radius * wave), 2,
              colors::leaf[0].faded(0.3F * arc(wave) * opacity));
    for (int i = 0; i < crosses; ++i) {
        const Vec2 dir = direction(tau * cycle(now, 14s, static_cast<float>(i) / crosses));
        const Point at = centre + world_to_pixel(dir * (skills::sanctuary_radius - 10));
        target.blend({at.x - 2, at.y, 5, 1}, colors::gold[0].faded(opacity));
        target.blend({at.x, at.y - 2, 1, 5}, colors::gold[0].faded(opacity));
    }
}

class SkillLayer : public EffectLayer {
public:
    void clear() override {
        EffectLayer::clear();
        tosses_.clear();
    }

    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        EffectLayer::draw_ground(target, context);
        if (context.lacks(EntityType::sanctuary)) {
            return;
        }
        int circles = 0;
        for (const EntityView& entity : context.view.entities) {
            if (entity.type == EntityType::sanctuary && ++circles <= max_circles) {
                draw_sanctuary(target, entity, context.now);
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        EffectLayer::draw_air(target, context);
        for (const Toss& toss : tosses_) {
            draw_toss(target, toss, context.now);
        }
    }

private:
    void on_event(const Event& event, const PlayerView& player, const RenderContext& context) override {
        if (event.kind == EventKind::skill) {
            add_skill(event, context);
        } else if (event.kind == EventKind::rallied) {
            pulse({event.position, 50, 14, colors::gold[0], 300ms}, player.id, context);
            emit({BitShape::star, 6, colors::gold, 30, 40, 500ms, 3}, {event.position}, player.id, context);
        } else if (event.kind == EventKind::blocked) {
            const float away = Angle::toward(event.position - player.position).radians();
            emit({BitShape::spark, 8, colors::ice, 60, 8, 240ms}, {event.position, 0, away, 1.2F}, player.id,
                 context);
        }
    }

    void on_beat(const PlayerView& player, std::int64_t /*beat*/, const RenderContext& context) override {
        if (player.hasted) {
            emit({BitShape::ember, 1, colors::gold, 4, 44, 420ms}, {player.position + Vec2{0, 8}, 14},
                 player.id, context);
        }
        if (player.rolling && player.build.loadout.hunter == Hunter::knight) {
            emit({BitShape::puff, 3, colors::earth, 30, 6, 420ms, 6}, {player.position + Vec2{0, 12}},
                 player.id, context);
            emit({BitShape::spark, 4, colors::ice, 60, 6, 200ms}, {player.position}, player.id, context);
        }
    }

    void add_skill(const Event& event, const RenderContext& context) {
        const Vec2 here = event.position;
        const Vec2 aimed_at = skill_target(event);
        const auto toss = [&](const SpriteSheet& art, Vec2 target) {
            tosses_.add({&art, here, landing_place(context.view.terrain, target), context.now});
        };
        if (event.number >= enum_count<Skill>) {
            return;
        }
        switch (static_cast<Skill>(event.number)) {
        case Skill::rally: add_rally(event, context); break;
        case Skill::snares:
            for (int nth = 0; nth < skills::snare_count; ++nth) {
                toss(snare_art_, skills::snare_position(aimed_at, event.angle, nth));
            }
            break;
        case Skill::sanctuary:
            pulse({here, 10, skills::sanctuary_radius, colors::leaf[0], 500ms, 12}, event.player, context);
            emit({BitShape::star, 14, colors::gold, skills::sanctuary_radius, 30, 700ms, 3}, {here},
                 event.player, context);
            break;
        case Skill::shield:
            emit({BitShape::spark, 14, colors::ice, skills::shield_radius * 1.5F, 0, 260ms},
                 {here, 0, event.angle.radians(), 1.1F}, event.player, context);
            break;
        case Skill::keg: toss(keg_art_, aimed_at); break;
        case Skill::hex: add_hex(event, aimed_at, context); break;
        case Skill::none:
        case Skill::count: break;
        }
    }

    void add_rally(const Event& rally, const RenderContext& context) {
        for (const RenderTime delay : {0ms, 130ms}) {
            pulse({rally.position, 20, skills::rally_radius, colors::gold[delay == 0ms ? 0 : 1], 600ms, 10,
                   delay},
                  rally.player, context);
        }
        emit({BitShape::spark, 30, colors::gold, skills::rally_radius, 0, 520ms}, {rally.position},
             rally.player, context);
    }

    void add_hex(const Event& hex, Vec2 centre, const RenderContext& context) {
        constexpr int motes = 8;
        pulse({centre, 10, skills::hex_radius, colors::hex[0], 650ms, 14}, hex.player, context);
        pulse({centre, skills::hex_radius, 6, colors::hex[1], 650ms, 6, 150ms}, hex.player, context);
        emit({BitShape::puff, 12, colors::hex, skills::hex_radius, 20, 700ms, 10}, {centre}, hex.player,
             context);
        emit({BitShape::star, 14, colors::hex, skills::hex_radius, 30, 800ms, 4}, {centre}, hex.player,
             context);
        for (int i = 1; i < motes; ++i) {
            emit({BitShape::star, 1, colors::hex, 6, 10, 400ms, 3},
                 {lerp(hex.position, centre, static_cast<float>(i) / motes)}, hex.player, context);
        }
    }

    SpriteSheet snare_art_{"snare", 1};
    SpriteSheet keg_art_{"thrown_keg", 1};
    RingBuffer<Toss, std::size_t{skills::snare_count} * tuning::max_players> tosses_;
};

} // namespace skill_drawing
} // namespace

std::unique_ptr<RenderLayer> make_skill_layer() {
    return std::make_unique<skill_drawing::SkillLayer>();
}

} // namespace buckshot::render
