#pragma once

#include "client/gfx/texture_blitter.hpp"
#include "client/render/core/camera.hpp"
#include "client/render/effects/particles.hpp"
#include "client/render/players/player_renderer.hpp"
#include "client/render/scenery/scenery.hpp"

namespace buckshot::render {

/// Draws the world, from the floor up.
///
/// All of it goes into one bitmap on the world's grid, except this player. Rounded to that grid while the
/// camera glides, they would shiver, so they are a small bitmap of their own laid on top. Whatever stands
/// in front of them is then laid on again.
class Stage {
public:
    explicit Stage(Canvas& canvas);

    void update(const Moment& moment, Seconds elapsed);
    /// Removes what the last run left behind.
    void clear();
    void draw(const Moment& moment, const Camera& camera, Color shade);
    /// What the painters add to the HUD.
    void draw_readouts(Canvas& canvas, const Font& font, Point at, const Moment& moment) const;

private:
    /// A thing that stands on the floor.
    struct Figure {
        enum class Kind : std::uint8_t { monster, tree, prop, player };

        Kind kind = Kind::monster;
        std::uint8_t painter = 0; ///< Of a prop.
        std::uint32_t index = 0;
    };

    void line_up(const View& view);
    /// Moves the monsters that are upon a player to just behind them.
    void unbury(const PlayerView& player, const View& view);
    void draw_ground(const Moment& moment);
    void draw_figure(Figure figure, const Moment& moment);
    void draw_air(const Moment& moment);
    void show_self(const PlayerView& player, const Moment& moment, const Camera& camera, Color shade);

    Scenery scenery_;
    Painters painters_ = make_painters();
    Bestiary bestiary_{painters_};
    Hunters hunters_;
    Effects effects_{bestiary_};

    /// What stands on each row of art pixels, from north to south.
    std::vector<std::vector<Figure>> rows_;
    Bitmap frame_;
    Bitmap patch_;
    Projector frame_projector_;
    Projector self_projector_;
    Projector front_projector_;
};

} // namespace buckshot::render
