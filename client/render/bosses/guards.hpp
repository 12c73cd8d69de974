#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// The Queen's guards, each with its own suit and rank. A spear is shouldered until it is about to be used.
class GuardLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::guard; }

    void draw_beneath(Bitmap& target, const EntityView& guard, const RenderContext& context) const override;
    void draw_entity(Bitmap& target, const EntityView& guard, const RenderContext& context) const override;

private:
    BossSprites sprites_;
};

} // namespace buckshot::render::bosses
