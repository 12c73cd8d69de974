#include "client/gfx/icons.hpp"

#include "client/gfx/bitmap.hpp"

#include <SDL_surface.h>

namespace buckshot::gfx {
namespace {

constexpr EnumArray<IconSheet, std::string_view> icon_paths{
    {"sprites/icons/upgrades.xpm", "sprites/icons/achievements.xpm", "sprites/icons/modes.xpm",
     "sprites/pickup.xpm", "sprites/icons/tokens.xpm", "sprites/icons/merchant.xpm",
     "sprites/icons/relics.xpm", "sprites/icons/hunters.xpm", "sprites/icons/guns.xpm",
     "sprites/icons/skills.xpm"}};

void make_dull(SDL_Surface& picture) {
    const std::span pixels(static_cast<Pixel*>(picture.pixels),
                           static_cast<std::size_t>(picture.h * picture.pitch) / sizeof(Pixel));
    for (Pixel& pixel : pixels) {
        const Color color = Color::hex(pixel);
        const auto grey = static_cast<std::uint8_t>((color.r + 2 * color.g + color.b) / 8);
        pixel = (pixel & alpha_bits) | to_pixel({grey, grey, grey, 0});
    }
}

} // namespace

Icons::Icons(Canvas& canvas) : canvas_(&canvas) {
    for (const IconSheet sheet : enum_values<IconSheet>()) {
        const Surface picture = load_xpm(icon_paths[sheet]);
        bright_[sheet] = canvas.make_texture(*picture);
        make_dull(*picture);
        dull_[sheet] = canvas.make_texture(*picture);
    }
}

void Icons::draw(Icon icon, Point at, int size) const {
    const int side = icon.side();
    canvas_->draw((icon.dull ? dull_ : bright_)[icon.sheet], {0, icon.row * side, side, side},
                  {at.x, at.y, side * size, side * size});
}

} // namespace buckshot::gfx
