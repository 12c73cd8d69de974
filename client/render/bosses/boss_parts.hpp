#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Cannons, rockets, pulsars, the device and the Hydra's necks.
class BossPartLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override;
    void clear() override;
    void update(const RenderContext& context, Seconds elapsed) override;

    void draw_beneath(Bitmap& target, const EntityView& part, const RenderContext& context) const override;
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_entity(Bitmap& target, const EntityView& part, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    /// One that can be hurt. It is drawn over the trees and its boss, so that nothing hides it.
    [[nodiscard]] bool is_target(const EntityView& entity) const;
    void draw_health(Bitmap& target, const EntityView& part, Point at) const;

    BossSprites sprites_;
    /// The most HP that each target has been seen with. The server's figure depends on the crew.
    std::map<EntityId, int> full_hp_;
};

} // namespace buckshot::render::bosses
