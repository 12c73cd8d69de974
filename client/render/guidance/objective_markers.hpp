#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/panes.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Shows where an objective sends the players: a pin over each of its places that is in view, and an arrow to
/// each of the others.
class ObjectiveMarkers {
public:
    /// What `hud` points to, and `panes`, must outlive this object.
    ObjectiveMarkers(OverlayCanvas hud, const Panes& panes);

    void add_to(overlay::Layout& overlays, const RenderContext& context) const;

private:
    /// How one marker is drawn.
    struct MarkerStyle {
        Vec2 position;
        float height = 0; ///< From `position` up to the pin's tip, in world units.
        const Bitmap* emblem = nullptr;
        bool quiet = false; ///< It is for later, so it is pale and keeps still.
        std::string label;
        Color label_color = white;
        int seconds = 0; ///< Shown beside its arrow too, unless it is 0.
    };

    static MarkerStyle style_of(const View& view, const ObjectiveState& state, std::size_t index);
    void add_pin(overlay::Layout& overlays, const MarkerStyle& style, int index, Point tip,
                 RenderTime now) const;
    void add_edge_arrow(overlay::Layout& overlays, const MarkerStyle& style, int index) const;
    void draw_badge(const MarkerStyle& style, Point centre) const;

    OverlayCanvas hud_;
    const Panes* panes_;
    SpriteSheet arrow_;
    SpriteSheet quiet_arrow_;
};

} // namespace buckshot::render
