#include "client/gfx/sprite_sheet.hpp"

#include "common/base/error.hpp"
#include "common/math/angle.hpp"

#include <SDL_surface.h>

#include <cstring>

namespace buckshot::gfx {
namespace {

/// The smallest rectangle that contains every opaque pixel.
Rect opaque_bounds(const Bitmap& bitmap) {
    const Rect area = bitmap.area();
    Point low{area.right(), area.bottom()};
    Point high{area.x, area.y};
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (bitmap.at({x, y}) != 0) {
                low = {std::min(low.x, x), std::min(low.y, y)};
                high = {std::max(high.x, x + 1), std::max(high.y, y + 1)};
            }
        }
    }
    return intersection(area, {low.x, low.y, high.x - low.x, high.y - low.y});
}

Bitmap cut_sprite(const SDL_Surface& picture, Rect cell, bool mirrored) {
    Bitmap whole({-cell.w / 2, -cell.h / 2, cell.w, cell.h});
    const auto width = static_cast<std::size_t>(cell.w);
    for (int y = 0; y < cell.h; ++y) {
        const std::span row = whole.pixels().subspan(static_cast<std::size_t>(y) * width, width);
        const auto* line = static_cast<const std::byte*>(picture.pixels) + (cell.y + y) * picture.pitch;
        std::memcpy(row.data(), line + cell.x * int{sizeof(Pixel)}, row.size_bytes());
        if (mirrored) {
            std::ranges::reverse(row);
        }
    }
    std::ranges::replace_if(whole.pixels(), [](Pixel pixel) { return pixel < alpha_bits; }, 0);
    Bitmap sprite(opaque_bounds(whole));
    sprite.copy(whole);
    return sprite;
}

/// The colour one third of the way from `a` to `b`.
Color blend_third(Color a, Color b) {
    const auto mean = [](int x, int y) { return static_cast<std::uint8_t>((2 * x + y) / 3); };
    return {mean(a.r, b.r), mean(a.g, b.g), mean(a.b, b.b)};
}

} // namespace

SpriteSheet::SpriteSheet(std::string_view name, int rows) : rows_(rows) {
    const std::string path = "sprites/" + std::string(name) + ".xpm";
    const Surface picture = load_xpm(path);
    const int side = picture->h / rows;
    if (picture->h % rows != 0 || picture->w % side != 0) {
        throw RuntimeError(path + " is not " + std::to_string(rows) + " rows of square cells");
    }
    columns_ = picture->w / side;
    for (const bool mirrored : {false, true}) {
        for (int i = 0; i < rows * columns_; ++i) {
            cells_.push_back(
                cut_sprite(*picture, {i % columns_ * side, i / columns_ * side, side, side}, mirrored));
        }
    }
    for (int row = 1; row < rows; ++row) {
        facing_limits_.push_back(
            sine(pi * ((static_cast<float>(row) - 0.5F) / static_cast<float>(rows - 1) - 0.5F)));
    }
}

const Bitmap& SpriteSheet::cell(std::size_t row, std::size_t column) const {
    const auto columns = static_cast<std::size_t>(columns_);
    return cells_[row % static_cast<std::size_t>(rows_) * columns + column % columns];
}

const Bitmap& SpriteSheet::facing(Vec2 direction, std::size_t column) const {
    const auto columns = static_cast<std::size_t>(columns_);
    const auto row = std::ranges::count_if(facing_limits_, [&](float limit) { return direction.y > limit; });
    // North and south are not mirrored, or the sprite would flicker when `direction.x` is near zero.
    const bool mirrored = direction.x < 0 && row > 0 && row < rows_ - 1;
    return cells_[static_cast<std::size_t>(row + (mirrored ? rows_ : 0)) * columns + column % columns];
}

SpriteSheet SpriteSheet::recolored(std::initializer_list<Recolor> changes) const {
    SpriteSheet sheet = *this;
    for (Bitmap& sprite : sheet.cells_) {
        for (Pixel& pixel : sprite.pixels()) {
            const auto change = std::ranges::find(changes, pixel, [](Recolor c) { return to_pixel(c.from); });
            pixel = change == changes.end() ? pixel : to_pixel(change->to);
        }
    }
    return sheet;
}

SpriteSheet SpriteSheet::tinted(Color tint) const {
    SpriteSheet sheet = *this;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        sheet.cells_[i].draw_tinted(cells_[i], {}, tint);
    }
    return sheet;
}

SpriteSheet SpriteSheet::redrawn(const std::function<Bitmap(const Bitmap&, Vec2)>& change) const {
    SpriteSheet sheet = *this;
    int index = 0;
    for (Bitmap& sprite : sheet.cells_) {
        const int row = index++ / columns_;
        const float from_north =
            pi * static_cast<float>(row % rows_) / static_cast<float>(std::max(rows_ - 1, 1));
        sprite = change(sprite, direction((row < rows_ ? from_north : -from_north) - pi / 2));
    }
    return sheet;
}

SpriteSheet SpriteSheet::team_colored(Color color, const std::array<Color, 3>& keys) const {
    return recolored(
        {{keys[0], color}, {keys[1], blend_third(color, white)}, {keys[2], blend_third(color, Color{})}});
}

} // namespace buckshot::gfx
