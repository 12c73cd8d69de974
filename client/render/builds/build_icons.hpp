#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/using_gfx.hpp"
#include "common/game/builds/build.hpp"

namespace buckshot::render {

/// The icons of upgrades and relics, as sprites to draw in the world.
struct BuildIcons {
    SpriteSheet upgrade_art{"icons/upgrades", enum_count<Upgrade>};
    SpriteSheet relic_art{"icons/relics", enum_count<Relic>};

    [[nodiscard]] const Bitmap& of(Upgrade upgrade) const {
        return upgrade_art.cell(static_cast<std::size_t>(upgrade), 0);
    }
    [[nodiscard]] const Bitmap& of(Relic relic) const {
        return relic_art.cell(static_cast<std::size_t>(relic), 0);
    }
};

} // namespace buckshot::render
