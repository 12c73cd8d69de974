// Draws a beacon: a fire pit whose fire grows with its progress. Its pose is `attacking` while a player holds
// its circle.

#include "client/cues/fixture_progress.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/objectives/fixture_layer.hpp"
#include "client/render/objectives/objective_layers.hpp"
#include "common/game/modes/objectives.hpp"

namespace buckshot::render {
namespace {

class BeaconLayer : public FixtureLayer {
public:
    BeaconLayer() : FixtureLayer(EntityType::beacon) {}

    void draw_entity(Bitmap& target, const EntityView& beacon, const RenderContext& context) const override {
        constexpr Point fire_offset{0, -10};
        const Point at = world_to_pixel(beacon.position);
        if (!is_burning(beacon)) {
            draw_smoke(target, at, context.now);
            return;
        }
        const auto size = static_cast<std::size_t>(fixture_progress(beacon) * (fire_sizes - 0.5F));
        target.draw(fire_art_.cell(size, frame_at(context.now, 440ms, fire_art_.columns())),
                    at + fire_offset);
    }

private:
    static constexpr int fire_sizes = 4;

    static bool is_burning(const EntityView& beacon) {
        return beacon.appearance.variant > 0 || beacon.appearance.pose == Pose::attacking;
    }

    /// Draws a wisp that rises from the cold pit.
    static void draw_smoke(Bitmap& target, Point at, RenderTime now) {
        constexpr Color smoke = Color::hex(0xC8C8D0);
        constexpr int puffs = 5;
        for (int i = 0; i < puffs; ++i) {
            const float age = cycle(now, 4s, static_cast<float>(i) / puffs);
            const int size = 1 + round_to_int(2 * age);
            target.blend_ellipse(at + rounded({6 * age * age, -3 - 22 * age}), {size, size},
                                 smoke.faded(0.6F * quantize(1 - age, 4)));
        }
    }

    void draw_floor(Bitmap& target, const EntityView& beacon, const RenderContext& context) const override {
        constexpr Color firelight{16, 7, 0};
        const Point at = world_to_pixel(beacon.position);
        const float lit = fixture_progress(beacon);
        if (is_burning(beacon)) {
            const float flicker = 0.04F * context.options.flash * oscillate(context.now, 700ms);
            const float reach = beacon_radius * (std::lerp(0.4F, 0.9F, lit) + flicker);
            for (const float ring : {1.0F, 0.7F, 0.45F}) {
                target.light_ellipse(at, world_to_pixel(Vec2{reach, reach * 0.85F} * ring), firelight);
            }
        }
        target.draw(pit_art_.cell(0, is_burning(beacon) ? 1 : 0), at);
        draw_zone(target, beacon.position, beacon_radius, rescue_color,
                  beacon.appearance.pose == Pose::attacking);
        draw_progress_ring(target, beacon.position, beacon_radius, lit, gold_color);
    }

    SpriteSheet pit_art_{"objectives/fire_pit", 1};
    SpriteSheet fire_art_{"objectives/fire", fire_sizes};
};

} // namespace

std::unique_ptr<RenderLayer> make_beacon_layer() {
    return std::make_unique<BeaconLayer>();
}

} // namespace buckshot::render
