#include "common/game/builds/upgrade_text.hpp"

#include "common/game/builds/perks.hpp"

#include <fmt/format.h>

#include <cmath>

namespace buckshot {
namespace {

std::string seconds(Ticks ticks) {
    return fmt::format("{:g}", std::round(100.0 * ticks / ticks_per_second) / 100);
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

} // namespace

std::string effect_of(Upgrade upgrade, const PlayerStats& without, const PlayerStats& with) {
    using namespace pellet_effects;
    switch (upgrade) {
    case Upgrade::multi_shot: return fmt::format("{} → {} pellets a shell", without.pellets, with.pellets);
    case Upgrade::piercing: return "Passes through " + counted(with.effects.piercing, "body", "bodies");
    case Upgrade::shells: return fmt::format("{} → {} shells", without.capacity, with.capacity);
    case Upgrade::fast_reload:
        return fmt::format("{} → {} s to reload", seconds(without.reload_time), seconds(with.reload_time));
    case Upgrade::range: return fmt::format("{:+}% range", with.range_percent - without.range_percent);
    case Upgrade::slugs:
        return fmt::format("{} of {} damage a shell", counted(with.slugs, "slug", "slugs"), slug_damage);
    case Upgrade::fire:
        return fmt::format("Burns {} HP over {} s",
                           burn_damage(with.effects.fire) * (burn_time / burn_interval), seconds(burn_time));
    case Upgrade::ricochet:
        return "Leaps to " + counted(with.effects.ricochets, "more monster", "more monsters");
    case Upgrade::both_barrels:
        return fmt::format("Fires {} at once, holds {} more. {} → {} s between shots", with.barrels,
                           with.capacity - without.capacity, seconds(without.cooldown),
                           seconds(with.cooldown));
    case Upgrade::hair_trigger:
        return fmt::format("{} → {} s between shots", seconds(without.cooldown), seconds(with.cooldown));
    case Upgrade::frost:
        return fmt::format("Slows monsters for {} s", seconds(chill_time(with.effects.frost)));
    case Upgrade::blast:
        return fmt::format("{} damage in a radius of {:g}", blast_damage(with.effects.blast),
                           blast_radius(with.effects.blast));
    case Upgrade::kick: return fmt::format("Knockback of {:g} a pellet", kick_distance(with.effects.kick));
    case Upgrade::leech: return fmt::format("+{:.2f} HP a kill", leech_hp(with.effects.leech));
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
    case Upgrade::rear_shot: return fmt::format("{}% of each shot", with.pattern.rear_percent);
    case Upgrade::big_bore:
        return fmt::format("{} wider, {}", 2 * with.effects.radius,
                           counted(with.pierce - without.pierce, "more kill", "more kills"));
    case Upgrade::last_word: return fmt::format("{} pellets in the ring", with.pattern.ring_pellets);
    case Upgrade::daze:
        return fmt::format("{} for {} s",
                           counted(with.pattern.dazing_pellets, "pellet dazes", "pellets daze"),
                           seconds(daze_time));
    case Upgrade::echo: return fmt::format("{}% of each shot", with.pattern.echo_percent);
    case Upgrade::boomerang: return counted(with.effects.returns, "more try", "more tries");
    case Upgrade::bayonet: return fmt::format("{} damage a stab", with.pattern.blade_damage);
    case Upgrade::horseshoes:
        return fmt::format("{} of {} damage", counted(with.perks.horseshoes, "horseshoe", "horseshoes"),
                           perks::horseshoe_damage);
    case Upgrade::thorns:
        return fmt::format("{} damage in a radius of {:g}", with.perks.thorn_damage, perks::thorn_radius);
    case Upgrade::herbs:
        return fmt::format("+{:.1f} HP a second", perks::herb_hp_per_second(with.perks.herbs));
    case Upgrade::caltrops: return fmt::format("{} damage a step", with.perks.caltrop_damage);
    case Upgrade::horn:
        return fmt::format("{} → {} s between skills", seconds(without.skill_cooldown),
                           seconds(with.skill_cooldown));
    case Upgrade::lightning:
        return fmt::format("{} damage every {} s", perks::lightning_damage,
                           seconds(perks::lightning_interval(std::max(with.perks.lightning, 1))));
    default:
        return std::string(def(upgrade).description); // An evolution is a rule, with no numbers of its own.
    }
}

} // namespace buckshot
