// Draws a villager: lying in a cocoon, dragged away (`windup`), being cut out (`attacking`), or running free
// (`fading`). A cocooned player stands upright in white silk, so the two are not confused.

#include "client/cues/fixture_progress.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/objectives/fixture_layer.hpp"
#include "client/render/objectives/objective_layers.hpp"
#include "common/game/modes/objectives.hpp"

namespace buckshot::render {
namespace {

class VillagerLayer : public FixtureLayer {
public:
    VillagerLayer() : FixtureLayer(EntityType::villager) {}

    void draw_beneath(Bitmap& target, const EntityView& villager,
                      const RenderContext& /*context*/) const override {
        const Point at = world_to_pixel(villager.position);
        if (villager.appearance.pose != Pose::fading) {
            draw_fixture_shadow(target, at + Point{0, 6}, {12, 4});
        } else if (opacity_of(villager) == 1) {
            draw_fixture_shadow(target, at + Point{0, 8}, {6, 2});
        }
    }

    void draw_entity(Bitmap& target, const EntityView& villager,
                     const RenderContext& context) const override {
        const Pose pose = villager.appearance.pose;
        const Point at = world_to_pixel(villager.position);
        if (pose == Pose::fading) {
            target.draw_dithered(
                art_.cell(villager.id, running_column + frame_at(context.now, 360ms, running_frames)), at,
                opacity_of(villager));
            return;
        }
        const std::size_t first = fixture_progress(villager) >= 0.5F ? torn_column : 0;
        const std::size_t wriggle =
            frame_at(tremble_clock(context), pose == Pose::idle ? 1100ms : 280ms, wriggling_frames);
        target.draw(art_.cell(villager.id, first + wriggle), at);
    }

private:
    static constexpr int villagers = 4;
    static constexpr int wriggling_frames = 2;
    static constexpr int running_frames = 4;
    static constexpr std::size_t torn_column = 2;
    static constexpr std::size_t running_column = 4;

    /// A freed villager runs for a second, and then fades.
    static float opacity_of(const EntityView& villager) {
        return std::clamp(1 - (villager.pose_age - 1s) / 600ms, 0.2F, 1.0F);
    }

    /// Draws two taut threads that lead off ahead, and the furrows that the cocoon leaves behind.
    static void draw_dragging(Bitmap& target, const EntityView& villager, const RenderContext& context) {
        constexpr Color silk = Color::hex(0xFFFCEC);
        constexpr float thread_length = 150;
        constexpr float furrow_length = 56;
        const auto draw_fading = [&target](Vec2 from, Vec2 span, Color color) {
            trace_line(world_to_pixel(from), world_to_pixel(from + span), [&](Point at, int) {
                const float along =
                    distance(to_vec(at) * units_per_pixel, from) / std::max(length(span), 1.0F);
                target.blend(square(at, 0), color.faded(quantize(2.5F * (1 - along), 4)));
            });
        };
        const Vec2 from = villager.position + Vec2{0, 6};
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 across = perpendicular(villager.facing) * side;
            const Vec2 thread = villager.facing * thread_length + across * (16 + 3 * tremble(context, 280ms));
            draw_fading(from + Vec2{0, units_per_pixel}, thread, outline_color);
            draw_fading(from, thread, silk);
            draw_fading(from + across * 5, villager.facing * -furrow_length, outline_color.faded(0.55F));
        }
    }

    void draw_floor(Bitmap& target, const EntityView& villager, const RenderContext& context) const override {
        const Pose pose = villager.appearance.pose;
        if (pose == Pose::fading) {
            return;
        }
        draw_zone(target, villager.position, cutting_radius, rescue_color, pose == Pose::attacking);
        draw_progress_ring(target, villager.position, cutting_radius, fixture_progress(villager), white);
        if (pose == Pose::windup) {
            draw_dragging(target, villager, context);
        }
    }

    SpriteSheet art_{"objectives/villager", villagers};
};

} // namespace

std::unique_ptr<RenderLayer> make_villager_layer() {
    return std::make_unique<VillagerLayer>();
}

} // namespace buckshot::render
