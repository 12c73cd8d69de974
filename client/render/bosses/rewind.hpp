#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Draws the Clockwork's saves and rewinds. A save is a flash and a ring. During a rewind the screen darkens
/// and shows gears and a clock running backward.
class RewindLayer : public RenderLayer {
public:
    void clear() override;
    void update(const RenderContext& context, Seconds elapsed) override;

    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_last(Bitmap& target, const RenderContext& context) const override;

private:
    void draw_gears(Bitmap& target, RenderTime now, float opacity) const;

    BossSprites sprites_;
    std::vector<Bitmap> large_gear_frames_; ///< The frames of the `gear` sheet, at twice the size.
    float darkness_ = 0;                    ///< 0 to 1.
    RenderTime saved_ = long_ago;
    Vec2 saved_at_;
};

} // namespace buckshot::render::bosses
