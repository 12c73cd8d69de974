#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Draws a reticle, in a cocooned player's colour, on the monster that they have pointed out. It follows the
/// monster for `tuning::mark_time`, or until that player marks another.
class TargetMarkLayer : public RenderLayer {
public:
    void clear() override { marks_.clear(); }
    void update(const RenderContext& context, Seconds elapsed) override;
    void draw_last(Bitmap& target, const RenderContext& context) const override;

private:
    struct Mark {
        PlayerId player = PlayerId::none;
        EntityId entity = 0;
        Color color;
        RenderTime made_at{};
    };

    std::vector<Mark> marks_; ///< At most one for each player.
};

} // namespace buckshot::render
