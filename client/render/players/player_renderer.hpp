#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/players/gun_renderer.hpp"
#include "client/render/players/hunter_sprites.hpp"
#include "client/render/players/keg_sprites.hpp"

namespace buckshot::render {

/// Draws the players and their guns.
class PlayerRenderer {
public:
    /// No part of a player's sprite extends farther than this from their position, in art pixels.
    static constexpr int max_radius = 48;

    PlayerRenderer();

    /// Draws `player` standing on the art pixel `at`.
    void draw(Bitmap& target, Point at, const PlayerView& player, const RenderContext& context) const;
    /// Draws the outline of a player who `has_own_mark`. Call it last, so that nothing hides it.
    void draw_own_outline(Bitmap& target, Point at, const PlayerView& player,
                          const RenderContext& context) const;
    /// A sprite of the player and their gun or keg, without a shadow or effects.
    [[nodiscard]] Bitmap figure(const PlayerView& player, const RenderContext& context) const;
    /// Draws the light that a muzzle flash casts on the ground.
    static void draw_light(Bitmap& target, const PlayerView& player, const RenderContext& context);
    void draw_muzzle_flash(Bitmap& target, const PlayerView& player, const RenderContext& context) const;

private:
    struct PlayerSprites {
        SpriteSheet cocoon;
        SpriteSheet grave;
        SpriteSheet snake; ///< The snake's head.
    };

    /// Draws a standing or rolling player at normal size.
    void draw_unscaled(Bitmap& target, Point at, const PlayerView& player,
                       const RenderContext& context) const;
    void draw_standing(Bitmap& target, Point at, const PlayerView& player,
                       const RenderContext& context) const;
    /// The usual body, or the head of a snake.
    [[nodiscard]] const Bitmap& body_of(const PlayerView& player, RenderTime now) const;
    [[nodiscard]] const PlayerSprites& sprites_of(const PlayerView& player) const;

    std::vector<PlayerSprites> sprites_; ///< Indexed by player colour.
    HunterSprites hunters_;
    GunRenderer guns_;
    SpriteSheet shield_art_{"builds/shield", sixteen_direction_rows};
    SpriteSheet wings_art_{"wings", 1};
    KegSprites keg_art_;
};

} // namespace buckshot::render
