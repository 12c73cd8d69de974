// A shell is drawn from its shot and not from its pellet, which does not say where it will come down.

#include "client/gfx/line_drawing.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/effects/fireball.hpp"
#include "common/game/player/shot_pattern.hpp"
#include "common/game/player/throws.hpp"

namespace buckshot::render {
namespace {
namespace mortar {

namespace colors = build_colors;

constexpr float fireball_radius = 52;
constexpr RenderTime fireball_life = 620ms;

struct Lob {
    PlayerId owner = PlayerId::none;
    Vec2 from;
    Vec2 to;
    double fired_at = 0; ///< The view's tick, which is what the shell's fuse counts in.
    Ticks flight = 1;

    [[nodiscard]] float flown(const View& view) const {
        return static_cast<float>(view.tick - fired_at) / static_cast<float>(flight);
    }
    [[nodiscard]] Vec2 at(float fraction) const {
        return lerp(from, to, fraction) - Vec2{0, (40 + distance(from, to) / 4) * arc(fraction)};
    }
};

struct ShellBurst {
    Vec2 position;
    float prominence = 1;
    RenderTime began{};
    Seed seed = 0;
};

/// A smooth ring that closes on the spot, and the shell's shadow.
void draw_landing_mark(Bitmap& target, const Lob& lob, float flown, float prominence) {
    const Point spot = world_to_pixel(lob.to);
    const Color color = colors::gold[0].faded(prominence);
    target.blend_ellipse(spot, {9, 9}, color.faded(0.18F));
    draw_ring(target, spot, {9, 9}, 1, color.faded(0.9F));
    draw_ring(target, spot, circle_radii(std::lerp(48.0F, 18.0F, flown)), 1,
              color.faded(0.25F + 0.5F * flown));
    target.blend_ellipse(spot, {2, 2}, color);
    const int shadow = 5 - round_to_int(2 * arc(flown));
    target.blend_ellipse(world_to_pixel(lerp(lob.from, lob.to, flown)) + Point{0, 3}, {shadow, shadow - 2},
                         outline_color.faded(0.6F));
}

void draw_fireball(Bitmap& target, const ShellBurst& burst, const RenderContext& context) {
    const float age = progress(context.now, burst.began, fireball_life);
    if (age >= 1) {
        return;
    }
    const float brightness = std::lerp(0.6F, 1.0F, context.options.flash * burst.prominence);
    const auto fire = [&](Color color) { return dimmed(color, brightness).faded(burst.prominence); };
    const auto smoke = [&](float light) {
        return dimmed(colors::smoke[1], light).faded(context.options.high_contrast ? 0.25F : 0.5F);
    };
    Fireball{
        burst.position,
        fireball_radius,
        burst.seed,
        {fire(Color::hex(0xFFFAD0)), fire(colors::gold[0]), fire(colors::gold[1]), fire(colors::earth[1])},
        {smoke(1), smoke(0.7F), smoke(0.4F)}}
        .draw(target, age);
}

class MortarLayer : public EffectLayer {
public:
    void clear() override {
        EffectLayer::clear();
        lobs_.clear();
        bursts_.clear();
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        for (const ShellBurst& burst : bursts_) {
            draw_fireball(target, burst, context);
        }
        EffectLayer::draw_air(target, context);
        for (const Lob& lob : lobs_) {
            if (const float flown = lob.flown(context.view); flown >= 0 && flown < 1) {
                const float prominence = prominence_of(lob.owner, context.view);
                draw_landing_mark(target, lob, flown, prominence);
                draw_shell(target, lob, flown, prominence, context.now);
            }
        }
    }

private:
    void on_event(const Event& event, const PlayerView& player, const RenderContext& context) override {
        if (event.kind == EventKind::shot && def(player.build.loadout.gun).trigger == Trigger::lobbed) {
            const float reach = lob_distance(stats_of(player, context.view), reach_of(event));
            const Vec2 aim = event.angle.unit();
            lobs_.add({player.id, event.position + aim * tuning::muzzle_offset,
                       tuning::world.clamp(event.position + aim * reach), context.view.tick,
                       lob_time(reach)});
        } else if (event.kind == EventKind::shell_burst) {
            bursts_.add({event.position, prominence_of(player.id, context.view), context.now,
                         static_cast<Seed>(event.tick)});
            pulse({event.position, 20, burst_radius(stats_of(player, context.view)),
                   colors::gold[0].faded(0.6F), 300ms},
                  player.id, context);
            emit({BitShape::chunk, 9, colors::earth, 76, 50, 520ms, 3, 900ms}, {event.position}, player.id,
                 context);
        }
    }

    void draw_shell(Bitmap& target, const Lob& lob, float flown, float prominence, RenderTime now) const {
        constexpr int puffs = 7;
        for (int i = puffs; i > 0; --i) {
            const float behind = static_cast<float>(i) / puffs;
            if (const float earlier = flown - 0.4F * behind; earlier > 0) {
                const int radius = 1 + i / 3;
                target.blend_ellipse(world_to_pixel(lob.at(earlier)), {radius, radius},
                                     colors::smoke[0].faded(prominence * (0.75F - 0.6F * behind)));
            }
        }
        const Point at = world_to_pixel(lob.at(flown));
        target.blend_ellipse(at, {6, 6}, colors::gold[0].faded(0.45F * prominence));
        target.draw(shell_art_.cell(0, frame_at(now, 200ms, shell_art_.columns())), at);
    }

    SpriteSheet shell_art_{"builds/shell", 1};
    RingBuffer<Lob, 32> lobs_;
    RingBuffer<ShellBurst, 8> bursts_;
};

} // namespace mortar
} // namespace

std::unique_ptr<RenderLayer> make_mortar_layer() {
    return std::make_unique<mortar::MortarLayer>();
}

} // namespace buckshot::render
