#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

/// An image from assets/sprites/slides, animated with twinkling stars and blinking eyes.
class SlideImage {
public:
    explicit SlideImage(std::string_view name);

    [[nodiscard]] Point size() const { return {picture_.area().w, picture_.area().h}; }
    /// Covers `target` with the middle of the image. `age` is the time since the slide began to fade in.
    void draw(Bitmap& target, RenderTime age) const;
    /// The same, with the image's pixel `from` at the top left corner of `target`.
    void draw_part(Bitmap& target, Point from, RenderTime age) const;

private:
    Bitmap picture_;
    std::vector<Point> stars_;
    std::vector<Point> eyes_;
};

} // namespace buckshot::render
