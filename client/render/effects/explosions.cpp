// An explosion never hurts a player, so it has a smooth ring and none of the orange, red or pink of a threat.

#include "client/cues/tile_change.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/effects/effect_layers.hpp"

namespace buckshot::render {
namespace {
namespace explosions {

constexpr float max_radius = 320;
constexpr std::size_t max_explosions = 16;
/// More lights than this at once would add up to a white screen.
constexpr std::size_t max_lights = 2;
constexpr RenderTime ring_spreading_time = 150ms;
constexpr RenderTime ring_life = 520ms;
constexpr RenderTime light_life = 380ms;
constexpr RenderTime cloud_life = 950ms;

struct Look {
    Color core;
    Color flame;
    Color rim;
    Color smoke;
    Color light;
    int billows = 0;
};

constexpr Look powder{Color::hex(0xFFFDE8), Color::hex(0xFFE45C), Color::hex(0xC8A028),
                      Color::hex(0x847E88), {20, 18, 8},          19};
constexpr Look gas{Color::hex(0xF0FFE8), Color::hex(0x9CF0A0), Color::hex(0x38A888),
                   Color::hex(0x648478), {6, 20, 13},          10};

struct Explosion {
    Vec2 centre;
    float radius = 0;
    const Look* look = &powder;
    RenderTime began{};
    Seed seed = 0;
};

/// One of the balls that make up the cloud.
struct Billow {
    Vec2 centre;
    float radius = 0;
    float heat = 0;    ///< From 1, all fire, to 0, all smoke.
    float opacity = 0; ///< Of its smoke.
};

std::vector<Billow> billows_of(const Explosion& explosion, float age) {
    constexpr float golden_angle = 2.39996F;
    constexpr float swelling_part = 0.17F;
    Random random{explosion.seed};
    const float first_bearing = random.range(0, tau);
    const float swell = 0.3F + 0.7F * ease_out(std::min(age / swelling_part, 1.0F));
    std::vector<Billow> billows;
    for (int i = 0; i < explosion.look->billows; ++i) {
        const float out = std::sqrt(static_cast<float>(i) / static_cast<float>(explosion.look->billows));
        const Vec2 dir = direction(first_bearing + golden_angle * static_cast<float>(i));
        // The outer ones cool and clear first.
        const float spent = std::min(age * (1 + 0.5F * out) * random.range(1, 1.25F), 1.0F);
        const float size = random.range(0.85F, 1.15F) * (0.27F - 0.11F * out);
        const Vec2 offset = dir * (out * (0.56F * swell + 0.16F * age)) - Vec2{0, 0.3F * age * age};
        billows.push_back({.centre = explosion.centre + offset * explosion.radius,
                           .radius = explosion.radius * size * swell * (1 - 0.75F * spent * spent),
                           .heat = std::max(1 - spent / 0.52F, 0.0F),
                           .opacity = quantize(1.25F * (1 - spent), 5) * 0.75F});
    }
    return billows;
}

/// Each colour is drawn for all billows before the next, so that they merge into one cloud.
void draw_cloud(Bitmap& target, const Explosion& explosion, float age, const RenderOptions& options) {
    const Look& look = *explosion.look;
    const std::vector<Billow> billows = billows_of(explosion, age);
    const auto ball = [&target](const Billow& billow, float size, Color color) {
        // Smaller balls sit toward the upper left, where the light comes from.
        const Vec2 shift = Vec2{0.35F, 0.55F} * (billow.radius * (size - 1));
        target.blend_ellipse(world_to_pixel(billow.centre + shift), circle_radii(billow.radius * size),
                             color);
    };
    for (const Billow& billow : billows) {
        const float opacity = billow.opacity * (options.high_contrast ? 0.4F : 1);
        ball(billow, 1, dimmed(look.smoke, 0.5F).faded(opacity));
        ball(billow, 0.74F, look.smoke.faded(opacity));
    }
    const float brightness = std::lerp(0.55F, 1.0F, options.flash);
    for (const Billow& billow : billows) {
        ball(billow, std::min(1.9F * billow.heat, 0.95F), dimmed(look.rim, brightness));
    }
    for (const Billow& billow : billows) {
        ball(billow, std::min(1.5F * billow.heat - 0.1F, 0.8F), dimmed(look.flame, brightness));
    }
    for (const Billow& billow : billows) {
        ball(billow, 1.3F * billow.heat - 0.45F, dimmed(look.core, brightness));
    }
}

/// The ring races out to the radius that was hit, and stays there while it fades.
void draw_reach(Bitmap& target, const Explosion& explosion, RenderTime now) {
    const float left = fade_out(now, explosion.began, ring_life);
    const float spread = std::min(progress(now, explosion.began, ring_spreading_time), 1.0F);
    const Point radii = circle_radii(explosion.radius * (0.35F + 0.65F * ease_out(spread)));
    const Point centre = world_to_pixel(explosion.centre);
    draw_ring(target, centre, radii, round_to_int(10 * left), explosion.look->flame.faded(0.22F * left));
    draw_ring(target, centre, radii, left > 0.6F ? 2 : 1,
              explosion.look->core.faded(quantize(left, 4) * 0.9F));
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
            const Look& look = is_gas_explosion(event, context.view.terrain) ? gas : powder;
            const float radius = radius_in(event, max_radius);
            const Seed seed = mix(static_cast<Seed>(event.tick), TilePos::at(event.position).index());
            explosions_.add({event.position, radius, &look, context.now, seed});
            const BurstSource source{.position = event.position, .scatter = radius / 8};
            debris_.add({BitShape::spark, look.billows, {look.core, look.flame}, radius, 30, 420ms}, source,
                        context.now);
            debris_.add({BitShape::ember, look.billows, {look.flame, look.rim}, radius * 0.8F, 60, 1200ms},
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
                                     dimmed(explosion.look->light, glow));
            }
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        for (std::size_t i = 0; i < explosions_.size(); ++i) {
            const Explosion& explosion = explosions_[i];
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
