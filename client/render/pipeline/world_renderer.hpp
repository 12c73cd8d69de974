#pragma once

#include "client/gfx/render_target.hpp"
#include "client/gfx/text/font.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/render/core/panes.hpp"
#include "client/render/effects/particles.hpp"
#include "client/render/players/player_renderer.hpp"
#include "client/render/scenery/scenery.hpp"

namespace buckshot::render {

/// Draws the world, from the floor up.
///
/// For each pane, everything except the players whom it follows goes into one bitmap aligned to the world's
/// art grid. Snapped to that grid while the camera scrolls smoothly, those players would jitter, so each is
/// drawn into a small separate bitmap that is composited on top. Whatever stands in front of them is then
/// composited again, and their outlines go over that.
///
/// During a zoom the world is drawn off screen at a nearby whole-number scale, and that is filtered to fit.
/// Art pixels of uneven widths would shimmer.
class WorldRenderer {
public:
    explicit WorldRenderer(const Canvas& canvas);
    WorldRenderer(const WorldRenderer&) = delete;
    WorldRenderer& operator=(const WorldRenderer&) = delete;

    void update(const RenderContext& context, Seconds elapsed);
    /// Resets the effects for a new run.
    void clear();
    void draw(const RenderContext& context, const Panes& panes, Color shade);
    [[nodiscard]] const RenderLayers& layers() const { return layers_; }

private:
    /// An object that stands on the floor and is drawn in depth order.
    struct DrawItem {
        enum class Kind : std::uint8_t { entity, scenery, prop, player };

        Kind kind = Kind::entity;
        std::uint8_t layer = 0; ///< For a prop, the index of its layer in `layers_`.
        std::uint32_t index = 0;
    };

    /// The panes must have a whole-number scale.
    void draw_panes(const RenderContext& context, const Panes& panes, Color shade);
    /// Fills `frame_`.
    void draw_frame(const RenderContext& context);
    void depth_sort(const RenderContext& context);
    /// Moves the entities and teammates that overlap `player` to just behind them in the draw order.
    void sort_player_on_top(const PlayerView& player, const RenderContext& context);
    void draw_ground(const RenderContext& context);
    void draw_item(DrawItem item, const RenderContext& context);
    void draw_air(const RenderContext& context);
    void composite_players(const RenderContext& context, const Camera& camera, Color shade);
    [[nodiscard]] bool is_composited(const PlayerView& player) const;

    Scenery scenery_;
    RenderLayers layers_ = make_layers();
    EntityRenderer entity_renderer_{layers_};
    PlayerRenderer player_renderer_;
    Particles particles_{entity_renderer_};

    /// The items on each row of art pixels, from north to south. Filling it is a bucket sort by depth.
    std::vector<std::vector<DrawItem>> rows_;
    /// The players whom the pane that is being drawn follows, from north to south.
    std::vector<const PlayerView*> composited_;
    Canvas canvas_; ///< At the scale at which the panes are being drawn.
    RenderTarget zoomed_;
    Bitmap frame_;
    Bitmap patch_;
    TextureBlitter frame_blitter_{canvas_, TextureBlitter::Alpha::ignored};
    TextureBlitter self_blitter_{canvas_, TextureBlitter::Alpha::blended};
    TextureBlitter front_blitter_{canvas_, TextureBlitter::Alpha::blended};
    TextureBlitter outline_blitter_{canvas_, TextureBlitter::Alpha::blended};
};

} // namespace buckshot::render
