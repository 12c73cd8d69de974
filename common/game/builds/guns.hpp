#pragma once

#include "common/base/enum_array.hpp"
#include "common/game/defs/player_stats.hpp"

#include <array>
#include <string_view>

namespace buckshot {

enum class Gun : std::uint8_t { double_barrel, pump, blunderbuss, long_gun, drum, mortar, count };

/// A gun, as it differs from the double barrel. The percentages apply after the upgrades.
struct GunDef {
    Gun gun = Gun::double_barrel;
    std::string_view id; ///< The name used in flags, reports and files.
    std::string_view title;
    std::string_view description;
    Loading loading = Loading::all_at_once;
    Trigger trigger = Trigger::direct;
    int shells = PlayerStats{}.capacity;
    int shells_per_upgrade = 1; ///< What each shell that an upgrade adds is worth in this gun.
    int cooldown_percent = 100;
    int reload_percent = 100;
    int pellet_percent = 100; ///< Also scales whatever upgrades add to each shot, such as slugs.
    int spread_percent = 100;
    int range_percent = 100;
    Ticks recoil = 0;
};

extern const std::array<GunDef, enum_count<Gun>> gun_defs;

inline const GunDef& def(Gun gun) {
    return gun_defs[static_cast<std::size_t>(gun)];
}

} // namespace buckshot
