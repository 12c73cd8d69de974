#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// How many beads of a ghost's trail have passed any one place by its `age`, 0 to 1.
float trail_run(float age);

/// The likenesses of the players: their ghosts, and the afterimages of a roll, of boots and of a swap.
class AfterimageLayer : public RenderLayer {
public:
    AfterimageLayer();

    void clear() override { afterimages_.clear(); }
    void update(const RenderContext& context, Seconds elapsed) override;
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    struct Afterimage {
        const Bitmap* sprite = nullptr;
        Point at;
        RenderTime born{};
    };

    void add_afterimage(const PlayerView& player, RenderTime now);
    void streak_swap(const PlayerView& player, RenderTime now);
    void draw_ghost(Bitmap& target, const PlayerView& player, RenderTime now) const;

    std::vector<SpriteSheet> ghost_sheets_; ///< By hat.
    SpriteSheet pale_;
    SpriteSheet golden_;
    SpriteSheet rolled_;
    RingBuffer<Afterimage, 128> afterimages_;
    RenderTime last_afterimage_ = long_ago;
};

} // namespace buckshot::render
