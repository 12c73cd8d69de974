#pragma once

#include "client/gfx/text/font.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/render/core/camera.hpp"
#include "client/render/effects/particles.hpp"
#include "client/render/players/player_renderer.hpp"
#include "client/render/scenery/scenery.hpp"

namespace buckshot::render {

/// Draws the world, from the floor up.
///
/// Everything except the local player goes into one bitmap aligned to the world's art grid. Snapped to that
/// grid while the camera scrolls smoothly, the local player would jitter, so they are drawn into a small
/// separate bitmap that is composited on top. Whatever stands in front of them is then composited again,
/// and their outline goes over that.
class WorldRenderer {
public:
    explicit WorldRenderer(Canvas& canvas);

    void update(const RenderContext& context, Seconds elapsed);
    /// Resets the effects for a new run.
    void clear();
    void draw(const RenderContext& context, const Camera& camera, Color shade);
    /// Draws the layers' HUD counters.
    void draw_counters(Canvas& canvas, const Font& font, Point at, const RenderContext& context) const;

private:
    /// An object that stands on the floor and is drawn in depth order.
    struct DrawItem {
        enum class Kind : std::uint8_t { entity, tree, prop, player };

        Kind kind = Kind::entity;
        std::uint8_t layer = 0; ///< For a prop, the index of its layer in `layers_`.
        std::uint32_t index = 0;
    };

    void depth_sort(const RenderContext& context);
    /// Moves the entities and teammates that overlap `player` to just behind them in the draw order.
    void sort_player_on_top(const PlayerView& player, const RenderContext& context);
    void draw_ground(const RenderContext& context);
    void draw_item(DrawItem item, const RenderContext& context);
    void draw_air(const RenderContext& context);
    void draw_local_player(const PlayerView& player, const RenderContext& context, const Camera& camera,
                           Color shade);

    Scenery scenery_;
    RenderLayers layers_ = make_layers();
    EntityRenderer entity_renderer_{layers_};
    PlayerRenderer player_renderer_;
    Particles particles_{entity_renderer_};

    /// The items on each row of art pixels, from north to south. Filling it is a bucket sort by depth.
    std::vector<std::vector<DrawItem>> rows_;
    Bitmap frame_;
    Bitmap patch_;
    TextureBlitter frame_blitter_;
    TextureBlitter self_blitter_;
    TextureBlitter front_blitter_;
    TextureBlitter outline_blitter_;
};

} // namespace buckshot::render
