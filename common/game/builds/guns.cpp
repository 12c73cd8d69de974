#include "common/game/builds/guns.hpp"

#include "common/game/defs/tuning.hpp"

namespace buckshot {

// clang-format off
constexpr std::array<GunDef, enum_count<Gun>> gun_defs = std::to_array<GunDef>({
    {.gun = Gun::double_barrel, .id = "double", .title = "DOUBLE BARREL",
     .description = "Two shells, and a quick reload."},
    {.gun = Gun::pump, .id = "pump", .title = "PUMP GUN",
     .description = "Five shells, loaded one at a time. Fire to cut the loading short.",
     .loading = Loading::one_by_one, .shells = 5, .cooldown_percent = 130, .reload_percent = 35,
     .pellet_percent = 125, .spread_percent = 80, .range_percent = 125},
    {.gun = Gun::blunderbuss, .id = "blunderbuss", .title = "BLUNDERBUSS",
     .description = "One enormous shot, which throws you back.",
     .shells = 1, .cooldown_percent = 200, .reload_percent = 105, .pellet_percent = 255,
     .spread_percent = 135, .range_percent = 110, .recoil = tuning::knockback_time},
    {.gun = Gun::long_gun, .id = "long", .title = "LONG GUN",
     .description = "Hold to tighten the spread to one piercing slug. Let go to fire.",
     .trigger = Trigger::charged, .cooldown_percent = 75, .range_percent = 110},
    {.gun = Gun::drum, .id = "drum", .title = "DRUM GUN",
     .description = "Automatic and weak. Let it cool, or it overheats.",
     .loading = Loading::cools, .shells = 20, .shells_per_upgrade = 4, .cooldown_percent = 35,
     .reload_percent = 170, .pellet_percent = 34, .spread_percent = 75, .range_percent = 105},
    {.gun = Gun::mortar, .id = "mortar", .title = "HAND MORTAR",
     .description = "Lobs a shell over walls, to burst into buckshot where you point.",
     .trigger = Trigger::lobbed, .cooldown_percent = 170, .reload_percent = 115, .pellet_percent = 135},
});
// clang-format on

static_assert(in_order(gun_defs, &GunDef::gun));

} // namespace buckshot
