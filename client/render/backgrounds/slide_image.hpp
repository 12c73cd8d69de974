#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

/// A picture of assets/sprites/slides, in which stars twinkle and eyes blink.
class SlideImage {
public:
    explicit SlideImage(std::string_view name);

    [[nodiscard]] Point size() const { return {picture_.area().w, picture_.area().h}; }
    /// Covers `target` with the middle of the picture, as it is `age` after it began to appear.
    void draw(Bitmap& target, RenderTime age) const;

private:
    Bitmap picture_;
    std::vector<Point> stars_;
    std::vector<Point> eyes_;
};

} // namespace buckshot::render
