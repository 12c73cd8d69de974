#include "client/screens/summary/build.hpp"

#include "common/game/defs/pellet_effects.hpp"
#include "common/game/player/pellets.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {
namespace build_text {

std::string seconds(Ticks ticks) {
    return fmt::format("{:g}", std::round(100.0 * ticks / ticks_per_second) / 100);
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string effect_of(Upgrade upgrade, const PlayerStats& without, const PlayerStats& with) {
    using namespace pellet_effects;
    switch (upgrade) {
    case Upgrade::multi_shot: return fmt::format("{} → {} pellets a shell", without.pellets, with.pellets);
    case Upgrade::piercing: return "Passes through " + counted(with.piercing, "body", "bodies");
    case Upgrade::shells: return fmt::format("{} → {} shells", without.capacity, with.capacity);
    case Upgrade::fast_reload:
        return fmt::format("{} → {} s to reload", seconds(without.reload_time), seconds(with.reload_time));
    case Upgrade::range: return fmt::format("{:+}% range", with.range_percent - without.range_percent);
    case Upgrade::slugs:
        return fmt::format("{} of {} damage a shell", counted(with.slugs, "slug", "slugs"), slug_damage);
    case Upgrade::fire:
        return fmt::format("Burns {} HP over {} s", burn_damage(with.fire) * (burn_time / burn_interval),
                           seconds(burn_time));
    case Upgrade::ricochet: return "Leaps to " + counted(with.ricochets, "more monster", "more monsters");
    case Upgrade::both_barrels:
        return fmt::format("Fires {} at once, holds {} more. {} → {} s between shots", with.barrels,
                           with.capacity - without.capacity, seconds(without.cooldown),
                           seconds(with.cooldown));
    case Upgrade::hair_trigger:
        return fmt::format("{} → {} s between shots", seconds(without.cooldown), seconds(with.cooldown));
    case Upgrade::frost: return fmt::format("Slows monsters for {} s", seconds(chill_time(with.frost)));
    case Upgrade::blast:
        return fmt::format("{} damage in a radius of {:g}", blast_damage(with.blast),
                           blast_radius(with.blast));
    case Upgrade::kick: return fmt::format("Knockback of {:g} a pellet", kick_distance(with.kick));
    case Upgrade::leech: return fmt::format("+{:.2f} HP a kill", leech_hp(with.leech));
    case Upgrade::speed:
        return fmt::format("{:+}% running speed", with.speed_percent - without.speed_percent);
    case Upgrade::armour:
        return fmt::format("{}% less damage taken", without.damage_taken_percent - with.damage_taken_percent);
    case Upgrade::duration:
        return fmt::format("Power-ups last {}% longer", with.power_percent - without.power_percent);
    case Upgrade::magnet:
        return fmt::format("{} → {} pickup radius", without.magnet_radius, with.magnet_radius);
    case Upgrade::tumbler:
        return fmt::format("{} → {} s between dodges", seconds(without.dodge_cooldown),
                           seconds(with.dodge_cooldown));
    case Upgrade::count: break;
    }
    return {};
}

std::vector<BuildItem> given_by_mode(const PlayerStats& base) {
    const PlayerStats classic;
    std::vector<BuildItem> items;
    if (base.pellets != classic.pellets) {
        items.push_back({Upgrade::multi_shot, "PELLETS", 0, fmt::format("{} a shell", base.pellets)});
    }
    if (base.capacity != classic.capacity) {
        items.push_back({Upgrade::shells, "SHELLS", 0, fmt::format("{} between reloads", base.capacity)});
    }
    if (base.range_percent != classic.range_percent) {
        items.push_back({Upgrade::range, "BARREL", 0, effect_of(Upgrade::range, classic, base)});
    }
    if (base.pierce != classic.pierce) {
        items.push_back(
            {Upgrade::piercing, "PUNCH", 0, fmt::format("A pellet kills up to {}", base.pierce + 1)});
    }
    return items;
}

} // namespace build_text
} // namespace

std::vector<BuildItem> describe_build(const PlayerStats& base, const UpgradeLevels& levels) {
    std::vector<BuildItem> items = build_text::given_by_mode(base);
    const PlayerStats with = apply_upgrades(base, levels);
    for (const UpgradeDef& row : upgrades) {
        if (levels[row.upgrade] > 0) {
            UpgradeLevels others = levels;
            others[row.upgrade] = 0;
            items.push_back({row.upgrade, row.title, std::min<int>(levels[row.upgrade], row.max_level),
                             build_text::effect_of(row.upgrade, apply_upgrades(base, others), with)});
        }
    }
    return items;
}

} // namespace buckshot::app
