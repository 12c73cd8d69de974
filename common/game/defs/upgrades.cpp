#include "common/game/defs/upgrades.hpp"

#include <algorithm>

namespace buckshot {

constexpr std::array<UpgradeDef, enum_count<Upgrade>> upgrades = std::to_array<UpgradeDef>({
    {Upgrade::multi_shot, "multi-shot", "MULTI-SHOT", "Three more pellets, and you set the spread.", 5, 20,
     [](PlayerStats& stats) {
         stats.pellets += 3;
         stats.choke = true;
     }},
    {Upgrade::piercing, "piercing", "PIERCING", "Pellets pass through a body, and veer as they leave.", 3, 20,
     [](PlayerStats& stats) { ++stats.piercing; }},
    {Upgrade::shells, "shells", "MORE SHELLS", "One more shell between reloads.", 6, 16,
     [](PlayerStats& stats) { ++stats.capacity; }},
    {Upgrade::fast_reload, "fast-reload", "FAST RELOAD", "Reloading takes a fifth less time.", 4, 18,
     [](PlayerStats& stats) { stats.reload_time -= stats.reload_time / 5; }},
    {Upgrade::range, "range", "LONG BARREL", "Pellets fly a fifth further.", 4, 16,
     [](PlayerStats& stats) { stats.range_percent += 20; }},
    {Upgrade::slugs, "slugs", "SLUGS", "One pellet becomes a slug that hits five times as hard.", 4, 20,
     [](PlayerStats& stats) { ++stats.slugs; }},
    {Upgrade::fire, "fire", "DRAGON'S BREATH", "Pellets set monsters on fire.", 3, 20,
     [](PlayerStats& stats) { ++stats.fire; }},
    {Upgrade::ricochet, "ricochet", "RICOCHET", "A pellet that hits leaps on to another monster.", 2, 24,
     [](PlayerStats& stats) { ++stats.ricochets; }},
    {Upgrade::both_barrels, "both-barrels", "BOTH BARRELS", "Two more shells, and each shot fires one more.",
     2, 26,
     [](PlayerStats& stats) {
         ++stats.barrels;
         stats.capacity += 2;
         stats.cooldown += stats.cooldown / 4;
     }},
    {Upgrade::hair_trigger, "hair-trigger", "HAIR TRIGGER", "A quarter less time between shots.", 3, 14,
     [](PlayerStats& stats) { stats.cooldown -= stats.cooldown / 4; }},
    {Upgrade::frost, "frost", "ROCK SALT", "Pellets chill monsters to half their speed.", 3, 14,
     [](PlayerStats& stats) { ++stats.frost; }},
    {Upgrade::blast, "blast", "POWDER KEG", "What you kill bursts, and hurts its neighbours.", 3, 22,
     [](PlayerStats& stats) { ++stats.blast; }},
    {Upgrade::kick, "kick", "MULE KICK", "Pellets throw monsters back.", 3, 12,
     [](PlayerStats& stats) { ++stats.kick; }},
    {Upgrade::leech, "leech", "LEECH", "Every kill mends you a little.", 3, 22,
     [](PlayerStats& stats) { ++stats.leech; }},
    {Upgrade::speed, "speed", "LIGHT FEET", "You run 8% faster.", 4, 16,
     [](PlayerStats& stats) { stats.speed_percent += 8; }},
    {Upgrade::armour, "armour", "ARMOUR", "You take 12% less damage.", 4, 18,
     [](PlayerStats& stats) { stats.damage_taken_percent -= 12; }},
    {Upgrade::duration, "duration", "POCKET WATCH", "Power-ups last a quarter longer.", 2, 12,
     [](PlayerStats& stats) { stats.power_percent += 25; }},
    {Upgrade::magnet, "magnet", "LODESTONE", "Coins and berries come to you from further off.", 3, 10,
     [](PlayerStats& stats) { stats.magnet_radius += 70; }},
    {Upgrade::tumbler, "tumbler", "TUMBLER", "Your dodge is ready a quarter sooner.", 2, 12,
     [](PlayerStats& stats) { stats.dodge_cooldown -= stats.dodge_cooldown / 4; }},
});
static_assert(in_order(upgrades, &UpgradeDef::upgrade));

PlayerStats apply_upgrades(PlayerStats stats, const UpgradeLevels& levels) {
    for (const UpgradeDef& row : upgrades) {
        for (int level = std::min<int>(levels[row.upgrade], row.max_level); level > 0; --level) {
            row.apply(stats);
        }
    }
    stats.capacity = std::min(stats.capacity, PlayerStats::max_capacity);
    stats.cooldown = std::min(stats.cooldown, PlayerStats::max_weapon_delay);
    return stats;
}

} // namespace buckshot
