#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// How many beads of a ghost's trail have passed any one place by its `age`, 0 to 1.
float trail_run(float age);

/// The likenesses of the players: their ghosts, and the afterimages of a roll, of boots and of a swap.
class Phantoms : public Painter {
public:
    Phantoms();

    void clear() override { echoes_.clear(); }
    void update(const Moment& moment, Seconds elapsed) override;
    void draw_ground(Bitmap& frame, const Moment& moment) const override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;

private:
    struct Echo {
        const Bitmap* sprite = nullptr;
        Point at;
        SceneTime born{};
    };

    void leave_echo(const PlayerView& player, SceneTime now);
    void streak_swap(const PlayerView& player, SceneTime now);
    void draw_ghost(Bitmap& frame, const PlayerView& player, SceneTime now) const;

    std::vector<Sheet> spectres_; ///< By hat.
    Sheet pale_;
    Sheet golden_;
    Sheet rolled_;
    Recent<Echo, 128> echoes_;
    SceneTime last_echo_ = long_ago;
};

} // namespace buckshot::render
