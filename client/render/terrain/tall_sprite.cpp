#include "client/render/terrain/tall_sprite.hpp"

#include "client/render/core/palette.hpp"

namespace buckshot::render {

void draw_tall_sprite(Bitmap& target, const Bitmap& sprite, Point at, const View& view) {
    constexpr int footprint_top = -tile_pixels / 2;
    // A sprite that rises no higher than this over its footprint hides only a player's legs.
    constexpr int harmless_height = 7;
    constexpr int player_reach = 6;
    constexpr float see_through = 0.35F;
    const Rect whole = sprite.area();
    const int height = footprint_top - whole.y;
    if (height <= harmless_height) {
        target.draw(sprite, at);
        return;
    }
    const Rect hidden = translated({whole.x, whole.y, whole.w, height}, at).expanded(player_reach);
    const auto is_hidden = [&](const PlayerView& player) {
        return hidden.contains(world_to_pixel(player.position));
    };
    if (std::ranges::none_of(view.players, is_hidden)) {
        target.draw_masked(sprite, at, eye_color);
        return;
    }
    Bitmap base(intersection(whole, {whole.x, footprint_top, whole.w, whole.h}));
    base.copy(sprite);
    target.draw_faded(sprite, at, see_through);
    target.draw(base, at);
}

} // namespace buckshot::render
