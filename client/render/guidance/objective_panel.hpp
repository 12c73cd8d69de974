#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The objective's title. A hunt's names the quarry.
std::string objective_title(const View& view, Objective objective);

/// A few words on what the objective needs just now, or on how it ended. Empty if there is nothing to add to
/// its title.
std::string objective_note(const View& view, const ObjectiveState& state);

/// The part of the HUD that shows the wave's objective, with its progress and reward, and the road that the
/// team is on.
class ObjectivePanel {
public:
    /// What `hud` points to must outlive this object.
    explicit ObjectivePanel(OverlayCanvas hud) : hud_(hud) {}

    void add_to(overlay::Layout& overlays, const RenderContext& context) const;

private:
    void add_objective(overlay::Layout& overlays, const RenderContext& context,
                       const ObjectiveState& state) const;
    /// Draws the bar and its count, and the reward at the right end of `row`.
    void draw_progress(Rect row, const ObjectiveState& state, int reward) const;
    void add_road(overlay::Layout& overlays, Road road) const;

    OverlayCanvas hud_;
};

} // namespace buckshot::render
