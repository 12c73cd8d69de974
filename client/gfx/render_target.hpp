#pragma once

#include "client/gfx/canvas.hpp"

#include <functional>

namespace buckshot::gfx {

/// An off-screen image that any canvas on the same renderer can draw on. Everything here is in screen pixels.
/// It takes no memory until it is first drawn on.
class RenderTarget {
public:
    /// An opaque image has a window's own format, which saves the software renderer a conversion.
    enum class Alpha : std::uint8_t { opaque, transparent };

    /// `renderer` must outlive this object.
    RenderTarget(SDL_Renderer& renderer, Alpha alpha) : renderer_(&renderer), alpha_(alpha) {}

    /// Sends whatever `draw` draws to this image, which is made `size` large, instead of to the screen.
    void capture(Point size, const std::function<void()>& draw);
    /// Makes a part of the image transparent. Call it during `capture`.
    void erase(Rect area);
    /// Blends a part of the image over the same part of the screen.
    void blend(Rect area, float opacity);
    /// Covers a screen of this size with the image, filtered.
    void stretch(Point screen_size) { stretch(size_, screen_size); }
    /// The same, with only the top left `used` of the image.
    void stretch(Point used, Point screen_size);

    [[nodiscard]] Point size() const { return size_; }

private:
    SDL_Renderer* renderer_;
    Alpha alpha_;
    Texture texture_;
    Point size_;
};

} // namespace buckshot::gfx
