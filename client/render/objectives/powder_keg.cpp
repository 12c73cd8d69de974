// Draws the keg of an objective while nobody holds it. Its pose is `attacking` while it flies.

#include "client/cues/fixture_progress.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/gfx/outline.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/objectives/fixture_layer.hpp"
#include "client/render/objectives/objective_layers.hpp"
#include "client/render/players/keg_sprites.hpp"

namespace buckshot::render {
namespace {

class PowderKegLayer : public FixtureLayer {
public:
    PowderKegLayer() : FixtureLayer(EntityType::powder_keg) {}

    /// The shadow is drawn with the keg, so that it falls on the walls that the keg flies over.
    void draw_entity(Bitmap& target, const EntityView& keg, const RenderContext& context) const override {
        const Point at = world_to_pixel(keg.position);
        draw_fixture_shadow(target, at + Point{0, 6}, {8, 3});
        if (!is_flying(keg)) {
            target.draw(resting_sprite(context.now), at - hop(context.now));
        }
    }

private:
    static bool is_flying(const EntityView& keg) { return keg.appearance.pose == Pose::attacking; }

    /// It hops now and then, like something that can be picked up.
    static Point hop(RenderTime now) { return {0, round_to_int(3 * arc(3 * cycle(now, 1400ms)))}; }

    [[nodiscard]] Bitmap resting_sprite(RenderTime now) const {
        return outlined(art_.sprite(KegSprites::State::standing, now), rescue_color);
    }

    void draw_floor(Bitmap& target, const EntityView& keg, const RenderContext& context) const override {
        constexpr Color glow{6, 16, 20};
        if (is_flying(keg)) {
            return;
        }
        const Point at = world_to_pixel(keg.position) + Point{0, 5};
        const float ripple = cycle(context.now, 1400ms);
        target.light_ellipse(at, {20, 13}, glow);
        target.light_ellipse(at, {14, 9}, glow);
        draw_ring(target, at, rounded(Vec2{20, 13} * (0.5F + 0.7F * ripple)), 1,
                  rescue_color.faded(quantize(1 - ripple, 4)));
    }

    void draw_above(Bitmap& target, const EntityView& keg, const RenderContext& context) const override {
        constexpr float arc_height = 22;
        const Point at = world_to_pixel(keg.position);
        if (!is_flying(keg)) {
            // It shows through whatever stands in front of it.
            target.draw_faded(resting_sprite(context.now), at - hop(context.now), 0.5F);
            return;
        }
        const float flown = fixture_progress(keg);
        const float height = KegSprites::held_height * (1 - flown) + arc_height * arc(flown);
        target.draw(art_.sprite(KegSprites::State::tumbling, context.now),
                    at - Point{0, round_to_int(height)});
    }

    KegSprites art_;
};

} // namespace

std::unique_ptr<RenderLayer> make_powder_keg_layer() {
    return std::make_unique<PowderKegLayer>();
}

} // namespace buckshot::render
