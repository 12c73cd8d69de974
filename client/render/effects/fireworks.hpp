#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Rockets that rise and burst round whoever earns the achievement of this name.
class Fireworks : public Painter {
public:
    void clear() override { rockets_.clear(); }
    void update(const Moment& moment, Seconds elapsed) override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;

private:
    struct Rocket {
        Vec2 from;
        Vec2 burst;
        Color color;
        SceneTime lit{};
    };

    Recent<Rocket, 32> rockets_;
};

} // namespace buckshot::render
