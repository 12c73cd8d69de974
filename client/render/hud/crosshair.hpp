#pragma once

#include "client/render/core/panes.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Draws four tick marks around the point that a local player aims at, with the ammunition below. The marks
/// spread on a shot and gain a cross on a hit. During a reload a progress ring replaces them. With
/// multi-shot, two dotted lines from the muzzle show the edges of the spread. A charged gun has those lines
/// too, and they and the marks close in as it charges. A mortar has a dotted ring where its shell would
/// burst. On a shared screen the marks are smaller and in the player's colour, and the ammunition is left to
/// their panel.
void draw_crosshair(Canvas& canvas, const Panes& panes, const RenderContext& context,
                    const LocalPlayerView& local);

} // namespace buckshot::render
