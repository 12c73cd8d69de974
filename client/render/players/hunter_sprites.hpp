#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

#include <map>

namespace buckshot::render {

/// The sheets of every hunter in every hat. Each pair is made when it is first needed, and never moves.
class HunterSprites {
public:
    static constexpr int body_facings = 3;

    struct Sheets {
        SpriteSheet body;
        SpriteSheet roll;
    };

    /// `tint` is blended over every sprite.
    explicit HunterSprites(Color tint = {.a = 0}) : tint_(tint) {}

    [[nodiscard]] const Sheets& of(Hunter hunter, int color_index) const;
    [[nodiscard]] const Sheets& of(const PlayerView& player) const {
        return of(player.build.loadout.hunter, player.color_index);
    }

private:
    Color tint_;
    mutable std::map<std::pair<Hunter, int>, Sheets> sheets_;
};

} // namespace buckshot::render
