#include "client/gfx/hats.hpp"

#include "client/gfx/outline.hpp"
#include "client/gfx/player_colors.hpp"

#include <optional>

namespace buckshot::gfx {
namespace {

constexpr Color hat_outline = Color::hex(0x08100C);

/// The point under the middle of the cap's crown, just below its lowest row. Empty if there is no cap.
std::optional<Point> cap_seat(const Bitmap& sprite) {
    std::optional<Point> seat;
    const Rect area = sprite.area();
    for (int y = area.y; y < area.bottom(); ++y) {
        int left = area.right();
        int right = area.x;
        for (int x = area.x; x < area.right(); ++x) {
            if (std::ranges::count(team_color_keys, sprite.at({x, y}), to_pixel) > 0) {
                left = std::min(left, x);
                right = x + 1;
            }
        }
        if (left < right) {
            // Only the top row gives the middle, because a peak may stick out of the others.
            seat = Point{seat ? seat->x : (left + right) / 2, y + 1};
        }
    }
    return seat;
}

Bitmap mirror_image(const Bitmap& sprite) {
    const Rect area = sprite.area();
    Bitmap image({-area.right(), area.y, area.w, area.h});
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            image.at({-1 - x, y}) = sprite.at({x, y});
        }
    }
    return image;
}

} // namespace

const Bitmap& hat_picture(int color_index) {
    static const std::vector<Bitmap> pictures = [] {
        const SpriteSheet sheet("hats", tuning::max_players);
        std::vector<Bitmap> hats(tuning::max_players, Bitmap(hat_area));
        for (std::size_t i = 0; i < hats.size(); ++i) {
            // A hat is in the upper half of its cell, so that it would sit on the cell's centre.
            hats[i].draw(sheet.team_colored(player_color(static_cast<int>(i))).cell(i, 0),
                         {0, hat_area.bottom()});
        }
        return hats;
    }();
    return pictures[static_cast<std::size_t>(color_index) % pictures.size()];
}

SpriteSheet with_hat(const SpriteSheet& sheet, int color_index) {
    if (color_index == 0) {
        // The first hat is the cap itself, which the sheets show from every side.
        return sheet.team_colored(player_color(0));
    }
    const Bitmap hat = outlined(hat_picture(color_index), hat_outline);
    return sheet.redrawn([&hat](const Bitmap& sprite, Vec2 facing) {
        const std::optional<Point> seat = cap_seat(sprite);
        if (!seat) {
            return sprite;
        }
        const Rect area = sprite.area();
        Bitmap bareheaded({area.x, seat->y, area.w, area.bottom() - seat->y});
        bareheaded.copy(sprite);
        Bitmap worn(translated(hat.area(), *seat - Point{0, hat_area.bottom()}));
        // A feather or a tassel trails behind.
        worn.draw(facing.x > 0.5F ? mirror_image(hat) : hat, *seat - Point{0, hat_area.bottom()});
        return stacked(worn, bareheaded);
    });
}

} // namespace buckshot::gfx
