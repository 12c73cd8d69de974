#include "client/render/terrain/bone_spikes.hpp"

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/core/warning_marks.hpp"
#include "client/render/terrain/tall_sprite.hpp"

namespace buckshot::render {
namespace {

class BoneSpikesLayer final : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::spikes; }

    void draw_entity(Bitmap& target, const EntityView& entity, const RenderContext& context) const override {
        // The sheet has two frames of the warning, and then two of the stab.
        const bool stabs = entity.appearance.pose == Pose::attacking;
        const bool is_late = entity.pose_age > (stabs ? 60ms : 600ms);
        const Bitmap& sprite = art_.cell(0, (stabs ? 2U : 0U) + (is_late ? 1U : 0U));
        const Point at =
            world_to_pixel(entity.position) + Point{stabs ? 0 : round_to_int(tremble(context, 140ms)), 0};
        draw_threat_outline(target, sprite, at, entity, context);
        draw_tall_sprite(target, sprite, at, context.view);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        constexpr float ring_gap = 10;
        constexpr int max_warnings = 64; // Far more than grow at once, unless the server is faulty.
        if (context.lacks(EntityType::spikes)) {
            return;
        }
        WarningMark mark;
        int warnings = 0;
        for (const EntityView& entity : context.view.entities) {
            if (entity.type == EntityType::spikes && entity.appearance.pose == Pose::windup &&
                ++warnings <= max_warnings) {
                mark.add_saw_ring(entity.position, def(entity.type).radius + ring_gap, context.now);
            }
        }
        mark.draw(target);
    }

private:
    SpriteSheet art_{"terrain/spikes", 1};
};

} // namespace

std::unique_ptr<RenderLayer> make_bone_spikes_layer() {
    return std::make_unique<BoneSpikesLayer>();
}

} // namespace buckshot::render
