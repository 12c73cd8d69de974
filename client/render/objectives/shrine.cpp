// Draws a shrine: a circle of runes on the floor, under a shaft of light and the icon of its bargain. Its
// pose is `windup` while a player stands in it, and `fading` once the bargain is struck.

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/objectives/fixture_layer.hpp"
#include "client/render/objectives/objective_layers.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/modes/objectives.hpp"

namespace buckshot::render {
namespace {

class ShrineLayer : public FixtureLayer {
public:
    ShrineLayer() : FixtureLayer(EntityType::shrine) {}

    void draw_entity(Bitmap& target, const EntityView& shrine, const RenderContext& context) const override {
        target.draw_dithered(icon(shrine, context.now), icon_position(shrine, context.now),
                             strength_of(shrine));
    }

private:
    static Color color_of(const EntityView& shrine) {
        constexpr std::array<Color, enum_count<Bargain>> colors{Color::hex(0xFF6070), Color::hex(0xC468FF)};
        return colors[shrine.appearance.variant % colors.size()];
    }

    /// 1 until the shrine is used, and then falling to 0.
    static float strength_of(const EntityView& shrine) {
        return shrine.appearance.pose == Pose::fading ? quantize(1 - shrine.pose_age / 1400ms, 8) : 1;
    }

    /// How much of the time that a player must stand in it has passed, from 0 to 1.
    static float charge_of(const EntityView& shrine) {
        return shrine.appearance.pose == Pose::windup
                   ? std::min(shrine.pose_age / Seconds(shrine_time * tick_duration), 1.0F)
                   : 0;
    }

    /// The icon floats clear of the head of a player in the circle, and rises as it fades.
    static Point icon_position(const EntityView& shrine, RenderTime now) {
        const float height = 27 + 1.5F * oscillate(now, 2200ms) + 16 * (1 - strength_of(shrine));
        return world_to_pixel(shrine.position) - Point{0, round_to_int(height)};
    }

    [[nodiscard]] const Bitmap& icon(const EntityView& shrine, RenderTime now) const {
        return icon_art_.cell(shrine.appearance.variant, frame_at(now, 1100ms, icon_art_.columns()));
    }

    /// The rings and runes, as a sprite. The runes turn white one by one as the shrine charges.
    [[nodiscard]] Bitmap make_circle(const EntityView& shrine, RenderTime now) const {
        constexpr int band = 9;
        const Color color = color_of(shrine);
        const Point radii = circle_radii(shrine_radius);
        Bitmap circle = make_ring(radii, 1, color);
        circle.draw(make_ring(radii - Point{band, band}, 1, dimmed(color, 0.75F)), {});
        const int middle_of_band = radii.x - band / 2;
        const auto rune_radius = static_cast<float>(middle_of_band - 1);
        const float gleam = cycle(now, 2400ms);
        for (int i = 0; i < rune_art_.columns(); ++i) {
            const float turn = static_cast<float>(i) / static_cast<float>(rune_art_.columns());
            const bool bright = shrine.appearance.pose == Pose::idle ? turn <= gleam && gleam < turn + 0.125F
                                                                     : turn < charge_of(shrine);
            circle.draw_tinted(rune_art_.cell(0, static_cast<std::size_t>(i)),
                               rounded(direction(tau * (turn - 0.25F)) * rune_radius - Vec2{0.5F, 0.5F}),
                               bright ? white : color);
        }
        return circle;
    }

    void draw_floor(Bitmap& target, const EntityView& shrine, const RenderContext& context) const override {
        constexpr Color dark = Color::hex(0x140818);
        const Point at = world_to_pixel(shrine.position);
        const float strength = strength_of(shrine);
        const float charge = charge_of(shrine);
        const Vec2 extent{shrine_radius, shrine_radius};
        for (const float ring : {2.4F, 1.8F, 1.35F}) {
            target.light_ellipse(at, world_to_pixel(extent * ring),
                                 dimmed(color_of(shrine), 0.04F * strength));
        }
        target.blend_ellipse(at, world_to_pixel(extent) + Point{1, 1}, dark.faded(0.6F * strength));
        if (charge > 0) {
            target.blend_ellipse(at, world_to_pixel(extent * charge), color_of(shrine).faded(0.4F));
        }
        target.draw_faded(make_circle(shrine, context.now), at, strength);
        draw_progress_ring(target, shrine.position, shrine_radius + 4, charge, white);
    }

    void draw_above(Bitmap& target, const EntityView& shrine, const RenderContext& context) const override {
        constexpr int shaft_height = 72;
        constexpr int motes = 9;
        const Point at = world_to_pixel(shrine.position);
        const float strength = strength_of(shrine);
        // Each ellipse stands on the circle's centre, so the shaft is brightest at its foot.
        for (const Point radii :
             {Point{12, shaft_height / 4}, {9, shaft_height / 3}, {5, shaft_height / 2}}) {
            target.light_ellipse(at - Point{0, radii.y - 4}, radii,
                                 dimmed(color_of(shrine), 0.08F * strength));
        }
        Random random{shrine.id};
        for (int i = 0; i < motes; ++i) {
            const float age = cycle(context.now, 2600ms, static_cast<float>(i) / motes);
            const Point mote = at + rounded({random.range(-14, 14) * (1 - age / 2), -shaft_height * age});
            target.blend({mote.x, mote.y, 1, 2},
                         (i % 2 == 0 ? white : color_of(shrine)).faded(strength * quantize(arc(age), 3)));
        }
        if (strength == 1) {
            // The icon shows through whatever stands in front of it.
            target.draw_faded(icon(shrine, context.now), icon_position(shrine, context.now), 0.7F);
        }
    }

    SpriteSheet icon_art_{"objectives/bargains", static_cast<int>(enum_count<Bargain>)};
    SpriteSheet rune_art_{"objectives/runes", 1};
};

} // namespace

std::unique_ptr<RenderLayer> make_shrine_layer() {
    return std::make_unique<ShrineLayer>();
}

} // namespace buckshot::render
