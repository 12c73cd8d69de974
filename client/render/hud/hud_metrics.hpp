#pragma once

#include "client/render/core/render_options.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

/// How much taller the HUD's counters are than usual. On a narrow canvas they take a second row.
inline int second_row_height(const Canvas& canvas) {
    return is_narrow(canvas.size().x) ? 28 : 0;
}

/// The part of the canvas's width in which dialogue and hints may go.
inline Rect text_column(const Canvas& canvas, const RenderOptions& options) {
    constexpr int margin = 4;
    // The market has no touch controls, and puts its buttons either side of the dialogue.
    const Rect strip = options.phone && !options.shopping ? options.phone->text_strip : canvas.bounds();
    return {strip.x + margin, 0, strip.w - 2 * margin, canvas.size().y};
}

} // namespace buckshot::render
