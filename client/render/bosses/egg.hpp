#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Draws the egg, which descends on a thread, rocks in its nest, and cracks as its bar runs out.
class EggLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::egg; }
    void clear() override { laid_ = long_ago; }
    void update(const RenderContext& context, Seconds elapsed) override;

    void draw_beneath(Bitmap& target, const EntityView& egg, const RenderContext& context) const override;
    void draw_entity(Bitmap& target, const EntityView& egg, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    BossSprites sprites_;
    RenderTime laid_ = long_ago;
};

} // namespace buckshot::render::bosses
