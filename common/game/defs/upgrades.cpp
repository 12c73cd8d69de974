#include "common/game/defs/upgrades.hpp"

#include <algorithm>

namespace buckshot {

constexpr std::array<UpgradeTraits, count_of<Upgrade>> upgrades = std::to_array<UpgradeTraits>({
    {Upgrade::multi_shot, "multi-shot", "MULTI-SHOT", "Three more pellets, and you set the spread.", 5, 20,
     [](Loadout& it) {
         it.pellets += 3;
         it.choke = true;
     }},
    {Upgrade::piercing, "piercing", "PIERCING", "Pellets pass through a body, and veer as they leave.", 3, 20,
     [](Loadout& it) { ++it.deflections; }},
    {Upgrade::shells, "shells", "MORE SHELLS", "One more shell between reloads.", 6, 16,
     [](Loadout& it) { ++it.capacity; }},
    {Upgrade::fast_reload, "fast-reload", "FAST RELOAD", "Reloading takes a fifth less time.", 4, 18,
     [](Loadout& it) { it.reload_time -= it.reload_time / 5; }},
    {Upgrade::range, "range", "LONG BARREL", "Pellets fly a fifth further.", 4, 16,
     [](Loadout& it) { it.range_percent += 20; }},
    {Upgrade::slugs, "slugs", "SLUGS", "One pellet becomes a slug that hits five times as hard.", 4, 20,
     [](Loadout& it) { ++it.slugs; }},
    {Upgrade::fire, "fire", "DRAGON'S BREATH", "Pellets set monsters on fire.", 3, 20,
     [](Loadout& it) { ++it.fire; }},
    {Upgrade::ricochet, "ricochet", "RICOCHET", "A pellet that hits leaps on to another monster.", 2, 24,
     [](Loadout& it) { ++it.ricochets; }},
    {Upgrade::both_barrels, "both-barrels", "BOTH BARRELS", "Two more shells, and each shot fires one more.",
     2, 26,
     [](Loadout& it) {
         ++it.barrels;
         it.capacity += 2;
         it.cooldown += it.cooldown / 4;
     }},
    {Upgrade::hair_trigger, "hair-trigger", "HAIR TRIGGER", "A quarter less time between shots.", 3, 14,
     [](Loadout& it) { it.cooldown -= it.cooldown / 4; }},
    {Upgrade::frost, "frost", "ROCK SALT", "Pellets chill monsters to half their speed.", 3, 14,
     [](Loadout& it) { ++it.frost; }},
    {Upgrade::blast, "blast", "POWDER KEG", "What you kill bursts, and hurts its neighbours.", 3, 22,
     [](Loadout& it) { ++it.blast; }},
    {Upgrade::kick, "kick", "MULE KICK", "Pellets throw monsters back.", 3, 12,
     [](Loadout& it) { ++it.kick; }},
    {Upgrade::leech, "leech", "LEECH", "Every kill mends you a little.", 3, 22,
     [](Loadout& it) { ++it.leech; }},
    {Upgrade::speed, "speed", "LIGHT FEET", "You run 8% faster.", 4, 16,
     [](Loadout& it) { it.speed_percent += 8; }},
    {Upgrade::armour, "armour", "ARMOUR", "You take 12% less damage.", 4, 18,
     [](Loadout& it) { it.harm_percent -= 12; }},
    {Upgrade::duration, "duration", "POCKET WATCH", "Power-ups last a quarter longer.", 2, 12,
     [](Loadout& it) { it.power_percent += 25; }},
    {Upgrade::magnet, "magnet", "LODESTONE", "Coins and berries come to you from further off.", 3, 10,
     [](Loadout& it) { it.magnet_reach += 70; }},
    {Upgrade::tumbler, "tumbler", "TUMBLER", "Your dodge is ready a quarter sooner.", 2, 12,
     [](Loadout& it) { it.dodge_cooldown -= it.dodge_cooldown / 4; }},
});
static_assert(in_order(upgrades, &UpgradeTraits::upgrade));

Loadout upgraded(Loadout loadout, const Build& build) {
    for (const UpgradeTraits& row : upgrades) {
        for (int level = std::min<int>(build[row.upgrade], row.max_level); level > 0; --level) {
            row.apply(loadout);
        }
    }
    loadout.capacity = std::min(loadout.capacity, Loadout::max_capacity);
    loadout.cooldown = std::min(loadout.cooldown, Loadout::max_wait);
    return loadout;
}

} // namespace buckshot
