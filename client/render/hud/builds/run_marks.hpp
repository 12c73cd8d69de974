#pragma once

#include "client/gfx/icons.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The parts of the HUD that belong to the whole team's run: Horde's bar of experience along the top edge,
/// and the marks of a campaign's peril, loop or daily hunt.
class RunMarks {
public:
    /// What `hud` points to must outlive this object.
    explicit RunMarks(OverlayCanvas hud) : hud_(hud), icons_(*hud.canvas) {}

    void add_to(overlay::Layout& overlays, const RenderContext& context) const;

private:
    void add_experience(overlay::Layout& overlays, const HordeState& horde) const;
    void add_stakes(overlay::Layout& overlays, const Stakes& stakes, int loop) const;

    OverlayCanvas hud_;
    Icons icons_;
};

} // namespace buckshot::render
