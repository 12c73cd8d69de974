#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Draws the Queen's guards, each with its own suit and rank. Spears stay upright until the attack windup.
class GuardLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::guard; }

    void draw_beneath(Bitmap& target, const EntityView& guard, const RenderContext& context) const override;
    void draw_entity(Bitmap& target, const EntityView& guard, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    BossSprites sprites_;
};

} // namespace buckshot::render::bosses
