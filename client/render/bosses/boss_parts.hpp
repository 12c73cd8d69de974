#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Cannons, rockets, pulsars, the device and the Hydra's necks.
class BossPartLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override;

    void draw_beneath(Bitmap& target, const EntityView& part, const RenderContext& context) const override;
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_entity(Bitmap& target, const EntityView& part, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    /// One that can be hurt. It is drawn over the trees and its boss, so that nothing hides it.
    [[nodiscard]] bool is_target(const EntityView& entity) const;

    BossSprites sprites_;
};

} // namespace buckshot::render::bosses
