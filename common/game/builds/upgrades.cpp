#include "common/game/builds/upgrades.hpp"

namespace buckshot {

// clang-format off
constexpr std::array<UpgradeDef, enum_count<Upgrade>> upgrades = [] {
    using enum Upgrade;
    constexpr Rarity common = Rarity::common;
    constexpr Rarity uncommon = Rarity::uncommon;
    constexpr Rarity rare = Rarity::rare;
    constexpr Rarity evolution = Rarity::evolution;
    return std::to_array<UpgradeDef>({
    {multi_shot, "multi-shot", "MULTI-SHOT", "Three more pellets, and you set the spread.", common, 5, 20,
     [](PlayerStats& stats) {
         stats.pellets += 3;
         stats.choke = true;
     }},
    {piercing, "piercing", "PIERCING", "Pellets pass through a body, and veer as they leave.", uncommon, 3, 20,
     [](PlayerStats& stats) { ++stats.effects.piercing; }},
    {shells, "shells", "MORE SHELLS", "One more shell between reloads.", common, 6, 12,
     [](PlayerStats& stats) { ++stats.capacity; }},
    {fast_reload, "fast-reload", "FAST RELOAD", "Reloading takes a fifth less time.", common, 4, 18,
     [](PlayerStats& stats) { stats.reload_time -= stats.reload_time / 5; }},
    {range, "range", "LONG BARREL", "Pellets fly a fifth further.", common, 4, 14,
     [](PlayerStats& stats) { stats.range_percent += 20; }},
    {slugs, "slugs", "SLUGS", "One pellet becomes a slug that hits five times as hard.", uncommon, 4, 20,
     [](PlayerStats& stats) { ++stats.slugs; }},
    {fire, "fire", "DRAGON'S BREATH", "Pellets set monsters on fire.", uncommon, 3, 20,
     [](PlayerStats& stats) { ++stats.effects.fire; }},
    {ricochet, "ricochet", "RICOCHET", "A pellet that hits leaps on to another monster.", rare, 2, 24,
     [](PlayerStats& stats) { ++stats.effects.ricochets; }},
    {both_barrels, "both-barrels", "BOTH BARRELS", "Two more shells, and each shot fires one more.", rare, 2, 26,
     [](PlayerStats& stats) {
         ++stats.barrels;
         stats.capacity += 2;
         stats.cooldown += stats.cooldown / 4;
     }},
    {hair_trigger, "hair-trigger", "HAIR TRIGGER", "A quarter less time between shots.", common, 3, 14,
     [](PlayerStats& stats) { stats.cooldown -= stats.cooldown / 4; }},
    {frost, "frost", "ROCK SALT", "Pellets chill monsters to half their speed.", common, 3, 14,
     [](PlayerStats& stats) { ++stats.effects.frost; }},
    {blast, "blast", "POWDER KEG", "What you kill bursts, and hurts its neighbours.", rare, 3, 22,
     [](PlayerStats& stats) { ++stats.effects.blast; }},
    {kick, "kick", "MULE KICK", "Pellets throw monsters back.", common, 3, 12,
     [](PlayerStats& stats) { ++stats.effects.kick; }},
    {leech, "leech", "LEECH", "Every kill mends you a little.", rare, 3, 22,
     [](PlayerStats& stats) { ++stats.effects.leech; }},
    {speed, "speed", "LIGHT FEET", "You run 8% faster.", common, 4, 16,
     [](PlayerStats& stats) { stats.speed_percent += 8; }},
    {armour, "armour", "ARMOUR", "You take 12% less damage.", uncommon, 4, 18,
     [](PlayerStats& stats) { stats.damage_taken_percent -= 12; }},
    {duration, "duration", "POCKET WATCH", "Power-ups last a quarter longer.", common, 2, 12,
     [](PlayerStats& stats) { stats.power_percent += 25; }},
    {magnet, "magnet", "LODESTONE", "Coins and berries come to you from further off.", common, 3, 10,
     [](PlayerStats& stats) { stats.magnet_radius += 70; }},
    {tumbler, "tumbler", "TUMBLER", "Your dodge is ready a quarter sooner.", common, 2, 12,
     [](PlayerStats& stats) { stats.dodge_cooldown -= stats.dodge_cooldown / 4; }},
    {rear_shot, "rear-shot", "REARGUARD", "Each shot also fires behind you.", common, 2, 14,
     [](PlayerStats& stats) { stats.pattern.rear_percent += 35; }},
    {big_bore, "big-bore", "BIG BORE", "Pellets are wider, and fly on through a kill.", common, 3, 16,
     [](PlayerStats& stats) {
         stats.effects.radius += 3;
         ++stats.pierce;
     }},
    {last_word, "last-word", "LAST WORD", "Your last shell also bursts in a ring.", uncommon, 3, 16,
     [](PlayerStats& stats) { stats.pattern.ring_pellets += 8; }},
    {daze, "daze", "BELL METAL", "One pellet of each shot dazes what it hits.", common, 3, 14,
     [](PlayerStats& stats) { ++stats.pattern.dazing_pellets; }},
    {echo, "echo", "ECHO", "A weaker shot follows each one, from where you stood.", rare, 3, 22,
     [](PlayerStats& stats) {
         stats.pattern.echoes = 1;
         stats.pattern.echo_percent += 25;
     }},
    {boomerang, "boomerang", "HOMING PIGEON", "A pellet that misses turns round and tries again.", uncommon, 2,
     18, [](PlayerStats& stats) { ++stats.effects.returns; }},
    {bayonet, "bayonet", "BAYONET", "Each shot also stabs whatever is just ahead.", common, 3, 16,
     [](PlayerStats& stats) {
         stats.pattern.blades = 1;
         stats.pattern.blade_damage += 3;
     }},
    {horseshoes, "horseshoes", "HORSESHOES", "One more horseshoe whirls round you.", uncommon, 4, 16,
     [](PlayerStats& stats) { ++stats.perks.horseshoes; }},
    {thorns, "thorns", "BRIAR COAT", "When you are hurt, thorns strike all round you.", common, 3, 12,
     [](PlayerStats& stats) { stats.perks.thorn_damage += 3; }},
    {herbs, "herbs", "HERB POUCH", "You mend slowly while nothing hurts you.", uncommon, 3, 18,
     [](PlayerStats& stats) { ++stats.perks.herbs; }},
    {caltrops, "caltrops", "CALTROPS", "A dodge leaves spikes that hurt and slow.", common, 3, 12,
     [](PlayerStats& stats) { ++stats.perks.caltrop_damage; }},
    {horn, "horn", "HUNTING HORN", "Your skill is ready a fifth sooner.", common, 3, 14,
     [](PlayerStats& stats) { stats.skill_cooldown -= stats.skill_cooldown / 5; }},
    {lightning, "lightning", "LIGHTNING ROD", "Lightning strikes near you, and more often.", rare, 3, 22,
     [](PlayerStats& stats) { ++stats.perks.lightning; }},

    {hellfire, "hellfire", "HELLFIRE", "What you kill leaves a burning crater.", evolution, 1, 0,
     [](PlayerStats& stats) { stats.effects.craters = true; }, {{fire, blast}}},
    {shatter, "shatter", "SHATTER", "A slug shatters the chilled, and chills their neighbours.", evolution, 1, 0,
     [](PlayerStats& stats) { stats.effects.shatters = true; }, {{frost, slugs}}},
    {chain_lightning, "chain-lightning", "CHAIN LIGHTNING", "Pellets become bolts that leap from foe to foe.",
     evolution, 1, 0,
     [](PlayerStats& stats) {
         stats.effects.ricochets += 3;
         stats.effects.electric = true;
     }, {{ricochet, piercing}}},
    {compass_rose, "compass-rose", "COMPASS ROSE", "Each shot fires four ways at once.", evolution, 1, 0,
     [](PlayerStats& stats) { stats.pattern.fires_sideways = true; }, {{multi_shot, rear_shot}}},
    {bandolier, "bandolier", "BANDOLIER", "Every other shot is free, and tracers fly on through a kill.",
     evolution, 1, 0,
     [](PlayerStats& stats) {
         stats.perks.saves_shells = true;
         stats.effects.tracer = true;
         ++stats.pierce;
     }, {{shells, fast_reload}}},
    {fusillade, "fusillade", "FUSILLADE", "Each shot echoes twice, like a rank of musketeers.", evolution, 1, 0,
     [](PlayerStats& stats) { stats.pattern.echoes = 2; }, {{echo, hair_trigger}}},
    {cannonball, "cannonball", "CANNONBALL", "Each shot adds a ball that ploughs through everything.", evolution,
     1, 0, [](PlayerStats& stats) { stats.pattern.cannonball = true; }, {{kick, big_bore}}},
    {whirlwind, "whirlwind", "WHIRLWIND", "Pellets that miss whirl on, and hit twice as hard.", evolution, 1, 0,
     [](PlayerStats& stats) { stats.effects.whirls = true; }, {{boomerang, range}}},
    {reaper, "reaper", "REAPER", "Each shot swings a scythe all the way round you.", evolution, 1, 0,
     [](PlayerStats& stats) { stats.pattern.blades = 6; }, {{bayonet, leech}}},
    {thunderclap, "thunderclap", "THUNDERCLAP", "A pellet that dazes calls down lightning.", evolution, 1, 0,
     [](PlayerStats& stats) { stats.effects.thunders = true; }, {{daze, lightning}}},
    });
}();
// clang-format on

static_assert(in_order(upgrades, &UpgradeDef::upgrade));

std::optional<Fusion> fusion_of(Upgrade part) {
    for (const UpgradeDef& row : upgrades) {
        if (row.parts && (row.parts->front() == part || row.parts->back() == part)) {
            return Fusion{row.parts->front() == part ? row.parts->back() : row.parts->front(), row.upgrade};
        }
    }
    return std::nullopt;
}

} // namespace buckshot
