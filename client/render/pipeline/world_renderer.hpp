#pragma once

#include "client/gfx/font.hpp"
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
class WorldRenderer {
public:
    explicit WorldRenderer(Canvas& canvas);

    void update(const RenderContext& context, Seconds elapsed);
    /// Removes what the last run left behind.
    void clear();
    void draw(const RenderContext& context, const Camera& camera, Color shade);
    /// What the painters add to the HUD.
    void draw_counters(Canvas& canvas, const Font& font, Point at, const RenderContext& context) const;

private:
    /// A thing that stands on the floor.
    struct DrawItem {
        enum class Kind : std::uint8_t { entity, tree, prop, player };

        Kind kind = Kind::entity;
        std::uint8_t layer = 0; ///< Of a prop.
        std::uint32_t index = 0;
    };

    void depth_sort(const View& view);
    /// Moves the monsters that are upon a player to just behind them.
    void sort_player_on_top(const PlayerView& player, const View& view);
    void draw_ground(const RenderContext& context);
    void draw_item(DrawItem figure, const RenderContext& context);
    void draw_air(const RenderContext& context);
    void draw_local_player(const PlayerView& player, const RenderContext& context, const Camera& camera,
                           Color shade);

    Scenery scenery_;
    RenderLayers layers_ = make_layers();
    EntityRenderer entity_renderer_{layers_};
    PlayerRenderer player_renderer_;
    Particles particles_{entity_renderer_};

    /// What stands on each row of art pixels, from north to south.
    std::vector<std::vector<DrawItem>> rows_;
    Bitmap frame_;
    Bitmap patch_;
    TextureBlitter frame_blitter_;
    TextureBlitter self_blitter_;
    TextureBlitter front_blitter_;
};

} // namespace buckshot::render
