#include "common/game/builds/hunters.hpp"

namespace buckshot {

// clang-format off
constexpr std::array<HunterDef, enum_count<Hunter>> hunter_defs = std::to_array<HunterDef>({
    {Hunter::prince, "prince", "PRINCE", "No strength and no weakness.",
     Skill::rally, "RALLY", "Reloads everyone near, and hastens their feet and hands.", to_ticks(9s)},
    {Hunter::poacher, "poacher", "POACHER", "Faster and frailer. A dodge reloads.",
     Skill::snares, "SNARES", "Tosses three snares, which hurt and hold what steps in them.", to_ticks(12s),
     [](PlayerStats& stats) {
         stats.speed_percent += 15;
         stats.damage_taken_percent += 5;
         stats.perks.dodge_reloads = true;
     }},
    {Hunter::friar, "friar", "FRIAR", "Frees friends twice as fast. His berries heal those near him.",
     Skill::sanctuary, "SANCTUARY", "Draws a circle that heals whoever stands in it.", to_ticks(30s),
     [](PlayerStats& stats) {
         stats.perks.rescue_speed = 2;
         stats.perks.shares_berries = true;
     }},
    {Hunter::knight, "knight", "KNIGHT", "Armoured, but slow to walk and to load. His dodge is a charge.",
     Skill::shield, "SHIELD", "Stops shots and monsters, for those behind him too.", to_ticks(20s),
     [](PlayerStats& stats) {
         stats.speed_percent -= 12;
         stats.damage_taken_percent -= 10;
         stats.reload_time += stats.reload_time / 5;
         stats.perks.dodge_charges = true;
     }},
    {Hunter::sapper, "sapper", "SAPPER", "Breaks terrain at once. Blasts are wider.",
     Skill::keg, "KEG", "Throws a lit powder keg.", to_ticks(14s),
     [](PlayerStats& stats) {
         stats.effects.demolishes = true;
         stats.perks.blast_percent = 130;
     }},
    {Hunter::witch, "witch", "WITCH", "Burns and chills last longer, and spread.",
     Skill::hex, "HEX", "Turns a pack against its own kind.", to_ticks(10s),
     [](PlayerStats& stats) { stats.effects.spreads = true; }},
});
// clang-format on

static_assert(in_order(hunter_defs, &HunterDef::hunter));

} // namespace buckshot
