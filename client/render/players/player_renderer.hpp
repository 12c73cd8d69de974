#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Draws the players and their shotguns.
class Hunters {
public:
    /// No part of a player is drawn farther than this from them, in art pixels.
    static constexpr int reach = 48;

    Hunters();

    /// Draws `player` standing on the art pixel `at`.
    void draw(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const;
    /// What a shot throws on the ground.
    static void draw_light(Bitmap& frame, const PlayerView& player, const Moment& moment);
    void draw_muzzle_flash(Bitmap& frame, const PlayerView& player, const Moment& moment) const;

private:
    struct Outfit {
        Sheet body;
        Sheet cocoon;
        Sheet roll;
        Sheet grave;
        Sheet snake; ///< Its head.
    };

    /// A player on their feet or in a roll, at the usual size.
    void draw_figure(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const;
    void draw_standing(Bitmap& frame, Point at, const PlayerView& player, const Moment& moment) const;
    /// The usual body, or the head of a snake.
    [[nodiscard]] const Bitmap& body_of(const PlayerView& player, SceneTime now) const;
    [[nodiscard]] const Outfit& outfit(const PlayerView& player) const;

    std::vector<Outfit> outfits_; ///< By hat.
    Sheet shotgun_art_;
    Sheet flash_art_;
    Sheet wings_art_{"wings", 1};
    Bitmap shadow_ = make_ellipse({0, 7}, {8, 3}, Color{});
};

} // namespace buckshot::render
