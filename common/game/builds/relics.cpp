#include "common/game/builds/relics.hpp"

#include "common/game/defs/tuning.hpp"

#include <algorithm>

namespace buckshot {

// clang-format off
constexpr std::array<RelicDef, enum_count<Relic>> relic_defs = [] {
    using enum Relic;
    using enum RelicKind;
    return std::to_array<RelicDef>({
    {phoenix_feather, "phoenix-feather", "PHOENIX FEATHER",
     "Instead of going down, you rise in flames. Once in five minutes.", plain, to_ticks(5min)},
    {iron_acorn, "iron-acorn", "IRON ACORN", "Stops one hit, and grows back in 15 seconds.", plain,
     to_ticks(15s)},
    {silver_bullet, "silver-bullet", "SILVER BULLET",
     "The first shot from a full gun adds a slug that pierces.", plain, 0,
     [](PlayerStats& stats) { stats.pattern.silver_bullet = true; }},
    {hand_mirror, "hand-mirror", "HAND MIRROR", "A dodge sweeps away the shots around you."},
    {hourglass, "hourglass", "CRACKED HOURGLASS", "When you are hurt, everything near you is chilled.", plain,
     to_ticks(6s)},
    {trophy_skull, "trophy-skull", "TROPHY SKULL", "Every four seconds, your next kill explodes.", plain,
     to_ticks(4s)},
    {corpse_candle, "corpse-candle", "CORPSE CANDLE", "Whatever comes close to you catches fire."},
    {spur, "spur", "GILDED SPUR", "The shot after a dodge has twice the pellets.", plain, 0,
     [](PlayerStats& stats) { stats.pattern.doubles_after_dodge = true; }},
    {berry_basket, "berry-basket", "BERRY BASKET", "Each berry also shields you for four seconds."},
    {storm_bottle, "storm-bottle", "STORM IN A BOTTLE", "Your skill also dazes everything near you."},
    {shears, "shears", "SILK SHEARS", "Webs and bogs do not slow you, and nothing stuns you.", plain, 0,
     [](PlayerStats& stats) { stats.perks.unhindered = true; }},
    {spyglass, "spyglass", "SPYGLASS", "A pellet that has flown far hits twice as hard.", plain, 0,
     [](PlayerStats& stats) { stats.effects.long_shot = true; }},
    {skipping_stone, "skipping-stone", "SKIPPING STONE", "Pellets bounce off walls, and fly their range anew.",
     plain, 0, [](PlayerStats& stats) { stats.effects.wall_bounces = 2; }},
    {clover, "clover", "FOUR-LEAF CLOVER", "Every 45 seconds, your next kill drops a power-up.", plain,
     to_ticks(45s)},

    {glass_heart, "glass-heart", "GLASS HEART", "Pellets hit twice as hard. You never have more than 50 HP.",
     cursed, 0,
     [](PlayerStats& stats) {
         stats.effects.damage_scale = 2;
         stats.perks.max_hp = tuning::player_hp / 2;
     }},
    {blood_pact, "blood-pact", "BLOOD PACT", "Reloading takes no time. It takes 1 HP instead.", cursed, 0,
     [](PlayerStats& stats) { stats.perks.reloads_with_blood = true; }},
    {millstone, "millstone", "MILLSTONE", "Your dodge crushes everything near you. It goes nowhere.", cursed,
     0, [](PlayerStats& stats) { stats.perks.dodge_stamps = true; }},
    {perfume, "perfume", "QUEEN'S PERFUME", "Each elite that you kill heals you fully. More come for you.",
     cursed, to_ticks(50s)},
    {wolf_tooth, "wolf-tooth", "WOLF'S TOOTH", "You heal while you keep killing. You starve when you stop.",
     cursed},
    {imp, "imp", "IMP IN THE LOCK", "Your gun works half as fast again. It never stops, and it kicks.", cursed,
     0,
     [](PlayerStats& stats) {
         stats.cooldown = stats.cooldown * 2 / 3;
         stats.reload_time = stats.reload_time * 2 / 3;
         stats.recoil = std::max({stats.recoil, stats.cooldown / 5, 2});
         stats.perks.fires_by_itself = !stats.in_lull;
     }},

    {wire, "wire", "CHEESE WIRE", "A wire to your nearest friend cuts whatever crosses it.", team},
    {torch, "torch", "FRIENDLY FIRE", "Your pellets catch fire as they pass a friend.", team, 0,
     [](PlayerStats& stats) { stats.effects.kindled_by_friends = true; }},
    {locket, "locket", "TWIN LOCKET", "You and a friend both heal while you stay side by side.", team},
    {passing_bell, "passing-bell", "PASSING BELL",
     "When a friend goes down, their cocoon explodes and you are shielded.", team, to_ticks(10s)},
    });
}();
// clang-format on

static_assert(in_order(relic_defs, &RelicDef::relic));

} // namespace buckshot
