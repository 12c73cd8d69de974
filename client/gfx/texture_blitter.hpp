#pragma once

#include "client/gfx/bitmap.hpp"

namespace buckshot::gfx {

/// Draws a bitmap at the canvas's scale. Its position is in screen pixels, so it can lie between art pixels.
class TextureBlitter {
public:
    enum class Alpha : std::uint8_t { ignored, blended };

    TextureBlitter(Canvas& canvas, Alpha alpha) : canvas_(&canvas), alpha_(alpha) {}

    /// Draws `bitmap` with its top left at `corner`, in screen pixels.
    void blit(const Bitmap& bitmap, Point corner);
    /// The same, but only `parts` of it, which must lie inside its area.
    void blit(const Bitmap& bitmap, Point corner, std::span<const Rect> parts);
    /// Draws `bitmap` with its top left at `corner`, in art pixels. The canvas's scale may have a fraction.
    void draw(const Bitmap& bitmap, Point corner);

private:
    void upload(const Bitmap& bitmap);

    Canvas* canvas_;
    Alpha alpha_;
    Texture texture_;
    Point capacity_; ///< The texture only grows, so a bitmap whose size keeps changing costs no more.
};

} // namespace buckshot::gfx
