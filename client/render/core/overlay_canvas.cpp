#include "client/render/core/overlay_canvas.hpp"

namespace buckshot::render {
namespace {

Rect strip_of(const Canvas& canvas, const RenderOptions& options) {
    // The market has no touch controls, and puts its buttons either side of the dialogue.
    return options.text_strip && !options.shopping ? *options.text_strip : canvas.bounds();
}

} // namespace

int OverlayCanvas::text_width(const RenderOptions& options) const {
    constexpr int side_margin = 4;
    return strip_of(*canvas, options).w - 2 * side_margin;
}

int OverlayCanvas::text_offset(const RenderOptions& options) const {
    return strip_of(*canvas, options).centre().x - canvas->bounds().centre().x;
}

overlay::Request OverlayCanvas::text_request(overlay::Kind kind, Point size,
                                             const RenderOptions& options) const {
    overlay::Request request = overlay::request_for(kind, {0, 0, size.x, size.y}, canvas->size());
    const int centred = request.spots.front().corner.x;
    for (overlay::Spot& spot : request.spots) {
        if (spot.slide == overlay::up && spot.corner.x == centred) {
            spot.corner.x += text_offset(options);
        }
    }
    return request;
}

int OverlayCanvas::widest(std::span<const std::string> lines) const {
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, font->width(line));
    }
    return width;
}

} // namespace buckshot::render
