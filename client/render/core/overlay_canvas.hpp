#pragma once

#include "client/gfx/text/text_bounds.hpp"
#include "client/overlay/layout.hpp"
#include "client/render/core/render_options.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

/// A canvas for overlays, and the font that draws on it. The HUD has one and text another, because the player
/// sets their sizes apart.
struct OverlayCanvas {
    Canvas* canvas = nullptr;
    const Font* font = nullptr;

    /// The widest that a hint or dialogue may be. On a phone it fits between the touch controls.
    [[nodiscard]] int text_width(const RenderOptions& options) const;
    /// Where such a text is centred, relative to the middle of the canvas.
    [[nodiscard]] int text_offset(const RenderOptions& options) const;
    /// A request for a hint or dialogue, whose spots at the bottom are centred by `text_offset`.
    [[nodiscard]] overlay::Request text_request(overlay::Kind kind, Point size,
                                                const RenderOptions& options) const;
    /// The width of the widest of `lines`.
    [[nodiscard]] int widest(std::span<const std::string> lines) const;
};

} // namespace buckshot::render
