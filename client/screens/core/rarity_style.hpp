#pragma once

#include "client/ui/theme.hpp"
#include "common/game/builds/upgrades.hpp"

namespace buckshot::app {

struct RarityStyle {
    std::string_view name;
    ui::Color deep;  ///< Behind light text, or for text on paper.
    ui::Color light; ///< For text on a dark ground.

    bool operator==(const RarityStyle&) const = default;
};

inline const RarityStyle& rarity_style(Upgrade upgrade) {
    using ui::Color;
    static constexpr EnumArray<Rarity, RarityStyle> styles{{
        RarityStyle{"COMMON", Color::hex(0x566270), Color::hex(0xE4E8EC)},
        RarityStyle{"UNCOMMON", Color::hex(0x2460B8), Color::hex(0x78C4FF)},
        RarityStyle{"RARE", Color::hex(0x8432B4), Color::hex(0xE0A0FF)},
        RarityStyle{"EVOLUTION", Color::hex(0xB87810), Color::hex(0xFFD84A)},
    }};
    return styles[def(upgrade).rarity];
}

} // namespace buckshot::app
