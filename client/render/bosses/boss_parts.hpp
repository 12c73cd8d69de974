#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Draws boss parts: cannons, rockets, pulsars, the gravity device and the Hydra's necks.
class BossPartLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override;

    void draw_beneath(Bitmap& target, const EntityView& part, const RenderContext& context) const override;
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_entity(Bitmap& target, const EntityView& part, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    /// Whether `entity` is a part that can be damaged now. Such parts are drawn over the trees and their
    /// boss, so that nothing hides them.
    [[nodiscard]] bool is_target(const EntityView& entity) const;

    BossSprites sprites_;
};

} // namespace buckshot::render::bosses
