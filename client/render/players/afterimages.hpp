#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_layer.hpp"
#include "client/render/players/hunter_sprites.hpp"

namespace buckshot::render {

/// How far the beads on a ghost's trail have moved, in bead spacings, at the ghost's `age` (0 to 1).
float ghost_trail_offset(float age);

/// Draws translucent copies of the players: their ghosts, and the afterimages of a roll, boots, haste or a
/// swap.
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
        RenderTime spawned_at{};
    };

    void add_afterimage(const PlayerView& player, RenderTime now);
    void add_swap_streak(const PlayerView& player, RenderTime now);
    void draw_ghost(Bitmap& target, const PlayerView& player, RenderTime now) const;

    HunterSprites pale_;
    HunterSprites golden_;
    HunterSprites ghosts_;
    RingBuffer<Afterimage, 128> afterimages_;
    RenderTime last_afterimage_ = long_ago;
};

} // namespace buckshot::render
