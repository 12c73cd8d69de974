#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Rockets that rise and burst around a player who earns the Fireworks achievement.
class FireworksLayer : public RenderLayer {
public:
    void clear() override { rockets_.clear(); }
    void update(const RenderContext& context, Seconds elapsed) override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    struct Rocket {
        Vec2 from;
        Vec2 burst;
        Color color;
        RenderTime launched_at{};
    };

    RingBuffer<Rocket, 32> rockets_;
};

} // namespace buckshot::render
