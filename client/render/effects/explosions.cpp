// An explosion never hurts a player, so it has a smooth ring and none of the orange, red or pink of a threat.

#include "client/cues/tile_change.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/effects/effect_layers.hpp"
#include "client/render/effects/fireball.hpp"

namespace buckshot::render {
namespace {
namespace explosions {

constexpr float max_radius = 320;
constexpr std::size_t max_explosions = 12;
/// More lights than this at once would add up to a white screen.
constexpr std::size_t max_lights = 2;
constexpr RenderTime ring_spreading_time = 150ms;
constexpr RenderTime ring_life = 520ms;
constexpr RenderTime light_life = 380ms;
constexpr RenderTime cloud_life = 1050ms;

struct ExplosionStyle {
    Color core;
    Color flame;
    Color rim;
    Color smoke;
    Color light;
    int sparks = 0;
};

constexpr ExplosionStyle powder{Color::hex(0xFFFDE8), Color::hex(0xFFE45C), Color::hex(0xD0A828),
                                Color::hex(0x948E98), {20, 18, 8},          26};
constexpr ExplosionStyle gas{Color::hex(0xF0FFE8), Color::hex(0x9CF0A0), Color::hex(0x38A888),
                             Color::hex(0x749488), {6, 20, 13},          10};

struct Explosion {
    Vec2 centre;
    float radius = 0;
    const ExplosionStyle* style = &powder;
    RenderTime began{};
    Seed seed = 0;
};

/// The smoke is thin enough to see a monster through.
void draw_cloud(Bitmap& target, const Explosion& explosion, float age, const RenderOptions& options) {
    const ExplosionStyle& style = *explosion.style;
    const auto fire = [&](Color color) { return dimmed(color, std::lerp(0.6F, 1.0F, options.flash)); };
    const auto smoke = [&](float light) {
        return dimmed(style.smoke, light).faded(options.high_contrast ? 0.3F : 0.66F);
    };
    const Fireball fireball{
        .centre = explosion.centre,
        .radius = explosion.radius,
        .seed = explosion.seed,
        .fire = {fire(style.core), fire(style.flame), fire(style.rim), fire(dimmed(style.rim, 0.6F))},
        .smoke = {smoke(1), smoke(0.7F), smoke(0.38F)}};
    fireball.draw(target, age);
}

/// The ring races out to the radius that was hit, and stays there while it fades.
void draw_reach(Bitmap& target, const Explosion& explosion, RenderTime now) {
    const float left = fade_out(now, explosion.began, ring_life);
    const float spread = std::min(progress(now, explosion.began, ring_spreading_time), 1.0F);
    const Point radii = circle_radii(explosion.radius * (0.35F + 0.65F * ease_out(spread)));
    const Point centre = world_to_pixel(explosion.centre);
    draw_ring(target, centre, radii, round_to_int(10 * left), explosion.style->flame.faded(0.22F * left));
    draw_ring(target, centre, radii, left > 0.6F ? 2 : 1,
              explosion.style->core.faded(quantize(left, 4) * 0.9F));
}

class ExplosionLayer : public RenderLayer {
public:
    void clear() override {
        explosions_.clear();
        debris_.clear();
    }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        for (const Event& event : context.view.events) {
            if (event.kind != EventKind::explosion) {
                continue;
            }
            const ExplosionStyle& style = is_gas_explosion(event, context.view.terrain) ? gas : powder;
            const float radius = radius_in(event, max_radius);
            const Seed seed = mix(static_cast<Seed>(event.tick), TilePos::at(event.position).index());
            explosions_.add({event.position, radius, &style, context.now, seed});
            const BurstSource source{.position = event.position, .scatter = radius / 8};
            debris_.add({BitShape::spark, style.sparks, {style.core, style.flame}, radius, 30, 420ms}, source,
                        context.now);
            debris_.add({BitShape::ember, style.sparks, {style.flame, style.rim}, radius * 0.8F, 60, 1200ms},
                        source, context.now);
        }
    }

    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        for (std::size_t i = explosions_.size() - std::min(explosions_.size(), max_lights);
             i < explosions_.size(); ++i) {
            const Explosion& explosion = explosions_[i];
            const float glow =
                quantize(fade_out(context.now, explosion.began, light_life), 5) * context.options.flash;
            if (glow == 0) {
                continue;
            }
            for (const float reach : {1.35F, 1.0F, 0.75F}) {
                target.light_ellipse(world_to_pixel(explosion.centre), circle_radii(explosion.radius * reach),
                                     dimmed(explosion.style->light, glow));
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        for (const Explosion& explosion : explosions_) {
            const float age = progress(context.now, explosion.began, cloud_life);
            const Rect extent =
                square(world_to_pixel(explosion.centre), circle_radii(explosion.radius * 1.2F).x);
            if (age < 1 && overlap(extent, target.area())) {
                draw_reach(target, explosion, context.now);
                draw_cloud(target, explosion, age, context.options);
            }
        }
        debris_.draw_air(target, context.now);
    }

private:
    RingBuffer<Explosion, max_explosions> explosions_;
    Debris debris_;
};

} // namespace explosions
} // namespace

std::unique_ptr<RenderLayer> make_explosion_layer() {
    return std::make_unique<explosions::ExplosionLayer>();
}

} // namespace buckshot::render
