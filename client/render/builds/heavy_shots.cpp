#include "client/gfx/line_drawing.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {
namespace {
namespace heavy_shots {

namespace colors = build_colors;

constexpr std::size_t max_trails = 24;
constexpr RenderTime trail_life = 800ms;
/// A lance moves less than this in a frame.
constexpr float longest_stride = 130;

/// The straight line that a lance has flown.
struct Trail {
    PlayerId owner = PlayerId::none;
    Vec2 from;
    Vec2 to;
    Vec2 direction;
    colors::Pair color{};
    RenderTime began{};
    RenderTime extended{};

    [[nodiscard]] bool leads_to(const PelletView& lance) const {
        const float ahead = dot(lance.position - to, direction);
        return lance.owner == owner && dot(lance.direction, direction) > 0.9999F && ahead > -1 &&
               distance(lance.position, to) < longest_stride;
    }
};

/// A lance takes the colour of the upgrade that has the most levels.
colors::Pair lance_colors(const PelletEffects& effects) {
    if (effects.electric) {
        return colors::storm;
    }
    if (effects.shatters) {
        return colors::ice;
    }
    const std::array<std::pair<int, colors::Pair>, 5> by_level{{{0, colors::steel},
                                                                {effects.frost, colors::ice},
                                                                {effects.fire, colors::gold},
                                                                {effects.leech, colors::hex},
                                                                {effects.ricochets, colors::leaf}}};
    return std::ranges::max(by_level, {}, [](const auto& each) { return each.first; }).second;
}

/// A beam that narrows to a thread, inside a corkscrew that widens as it fades.
void draw_trail(Bitmap& target, const Trail& trail, const RenderContext& context) {
    const float prominence = prominence_of(trail.owner, context.view);
    const float span = std::max(distance(trail.from, trail.to), 1.0F);
    const Vec2 aside = perpendicular(trail.direction);
    const bool steep = std::abs(trail.direction.y) > std::abs(trail.direction.x);
    trace_line(world_to_pixel(trail.from), world_to_pixel(trail.to), [&](Point at, int step) {
        const float along = distance(to_vec(at) * units_per_pixel, trail.from) / span;
        const float left =
            fade_out(context.now, trail.began + (trail.extended - trail.began) * along, trail_life);
        const float opacity = quantize(left, 5) * prominence;
        if (left > 0.6F) {
            const int half = left > 0.85F ? 2 : 1;
            target.blend(steep ? Rect{at.x - half, at.y, 2 * half + 1, 1}
                               : Rect{at.x, at.y - half, 1, 2 * half + 1},
                         trail.color[1].faded(0.6F * opacity));
        }
        target.blend(square(at, 0), trail.color[0].faded(opacity));
        const float swing = sine(static_cast<float>(step) * 0.36F) * (2 + 4 * (1 - left));
        target.blend(square(at + rounded(aside * swing), 0), trail.color[1].faded(0.6F * opacity));
    });
}

void draw_lance(Bitmap& target, const PelletView& lance, float prominence) {
    const colors::Pair color = lance_colors(lance.effects);
    const Vec2 tail = lance.position - lance.direction * std::min(lance.flown, 36.0F);
    draw_line(target, tail, lance.position, color[1].faded(0.6F * prominence), 5 + lance.effects.radius / 8);
    draw_line(target, tail, lance.position + lance.direction * 4, color[0].faded(prominence), 3);
    draw_line(target, lance.position, lance.position + lance.direction * 12, color[0].faded(prominence));
}

class HeavyShotLayer : public EffectLayer {
public:
    void clear() override {
        EffectLayer::clear();
        trails_.clear();
    }

    void update(const RenderContext& context, Seconds elapsed) override {
        EffectLayer::update(context, elapsed);
        std::erase_if(trails_, [&](const Trail& trail) { return context.now - trail.extended > trail_life; });
        for (const PelletView& pellet : context.view.pellets) {
            if (pellet.effects.kind == PelletKind::lance) {
                extend_trail(pellet, context.now);
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        EffectLayer::draw_air(target, context);
        for (const Trail& trail : trails_) {
            draw_trail(target, trail, context);
        }
        for (const PelletView& pellet : context.view.pellets) {
            const PelletKind kind = pellet.effects.kind;
            if (kind == PelletKind::lance) {
                draw_lance(target, pellet, prominence_of(pellet.owner, context.view));
            } else if (kind == PelletKind::cannonball) {
                draw_cannonball(target, pellet, context);
            } else if (kind == PelletKind::blade) {
                draw_blade(target, pellet, context.view);
            }
        }
    }

private:
    void on_beat(const PlayerView& player, std::int64_t /*beat*/, const RenderContext& context) override {
        if (level_of(player, Upgrade::cannonball) == 0) {
            return;
        }
        for (const PelletView& pellet : context.view.pellets) {
            if (pellet.effects.kind == PelletKind::cannonball && pellet.owner == player.id) {
                emit({BitShape::puff, 1, colors::smoke, 8, 8, 520ms, 7}, {pellet.position}, player.id,
                     context);
                emit({BitShape::chunk, 2, colors::earth, 36, 20, 380ms, 2, 500ms},
                     {pellet.position + Vec2{0, 14}}, player.id, context);
            }
        }
    }

    void extend_trail(const PelletView& lance, RenderTime now) {
        const auto trail = std::ranges::find_if(
            trails_, [&](const Trail& each) { return now - each.extended < 100ms && each.leads_to(lance); });
        if (trail != trails_.end()) {
            trail->to = lance.position;
            trail->extended = now;
        } else if (trails_.size() < max_trails) {
            trails_.push_back({lance.owner, lance.position, lance.position, lance.direction,
                               lance_colors(lance.effects), now, now});
        }
    }

    void draw_cannonball(Bitmap& target, const PelletView& ball, const RenderContext& context) const {
        const Point at = world_to_pixel(ball.position);
        const float prominence = prominence_of(ball.owner, context.view);
        const Point reach = circle_radii(ball.effects.radius);
        target.blend_ellipse(at + Point{0, 8}, {7, 3}, outline_color.faded(0.4F));
        target.blend_ellipse(at, reach, colors::gold[1].faded(0.2F * prominence));
        draw_ring(target, at, reach, 1, colors::gold[1].faded(0.7F * prominence));
        target.draw_tinted(cannonball_art_.cell(0, frame_at(context.now, 140ms, cannonball_art_.columns())),
                           at, outline_color.faded(1 - prominence));
    }

    /// A bayonet stabs straight out. The scythe's blades also sweep round their hunter.
    void draw_blade(Bitmap& target, const PelletView& blade, const View& view) const {
        const PlayerView* const owner = view.find(blade.owner);
        const std::size_t frame = blade.spent < 0.7F ? 0 : 1;
        const float opacity = 0.85F * prominence_of(blade.owner, view);
        if (owner == nullptr || level_of(*owner, Upgrade::reaper) == 0) {
            target.draw_faded(blade_art_.facing(blade.direction, frame), world_to_pixel(blade.position),
                              opacity);
            return;
        }
        const float out = tuning::muzzle_offset + blade.flown;
        const Vec2 swept = rotated(blade.direction, 1.1F * (blade.spent - 0.5F));
        target.draw_faded(scythe_art_.facing(swept, frame),
                          world_to_pixel(blade.position + (swept - blade.direction) * out), opacity);
    }

    SpriteSheet cannonball_art_{"builds/cannonball", 1};
    SpriteSheet blade_art_{"builds/blade", sixteen_direction_rows};
    SpriteSheet scythe_art_{"builds/scythe", sixteen_direction_rows};
    std::vector<Trail> trails_;
};

} // namespace heavy_shots
} // namespace

std::unique_ptr<RenderLayer> make_heavy_shot_layer() {
    return std::make_unique<heavy_shots::HeavyShotLayer>();
}

} // namespace buckshot::render
