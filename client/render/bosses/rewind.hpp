#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// What the Clockwork does to time. A save is a flash and a ring. In a rewind the floor goes dark and
/// the works show through it, running backward.
class RewindLayer : public RenderLayer {
public:
    void clear() override;
    void update(const RenderContext& context, Seconds elapsed) override;

    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_last(Bitmap& target, const RenderContext& context) const override;

private:
    void draw_works(Bitmap& target, RenderTime now, float opacity) const;

    BossSprites sprites_;
    std::vector<Bitmap> great_gear_; ///< The frames of the gear, at twice the size.
    float darkness_ = 0;             ///< 0 to 1.
    RenderTime saved_ = long_ago;
    Vec2 saved_at_;
};

} // namespace buckshot::render::bosses
