#include "common/game/builds/upgrade_text.hpp"

#include "common/game/builds/perks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace buckshot {
namespace {

double in_seconds(Ticks ticks) {
    return std::round(100.0 * ticks / ticks_per_second) / 100;
}

std::string seconds(Ticks ticks) {
    return fmt::format("{:g}", in_seconds(ticks));
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

/// How many a shot of this gun has on average, if one of the double barrel has `count`.
double weighted(int count, const PlayerStats& stats) {
    return count * stats.pattern.weight_percent / 100.0;
}

/// How long this player's burn or chill lasts, if anyone else's lasts `time`.
Ticks lasting(Ticks time, const PlayerStats& stats) {
    return stats.effects.spreads ? time * pellet_effects::spreading_time_percent / 100 : time;
}

int whole_burn(const PlayerStats& stats) {
    using namespace pellet_effects;
    return burn_damage(stats.effects.fire) * (lasting(burn_time, stats) / burn_interval);
}

Ticks whole_chill(const PlayerStats& stats) {
    return lasting(pellet_effects::chill_time(stats.effects.frost), stats);
}

int burst_reach(const PlayerStats& stats) {
    return static_cast<int>(pellet_effects::blast_radius(stats.effects.blast)) * stats.perks.blast_percent /
           100;
}

/// A heavy gun stabs harder. A light one stabs less often, and no more weakly.
double stab_damage(const PlayerStats& stats) {
    const int damage = stats.pattern.blade_damage * stats.effects.damage_scale;
    return std::max<double>(damage, weighted(damage, stats));
}

int strikes_a_minute(const PlayerStats& stats) {
    return stats.perks.lightning > 0 ? to_ticks(1min) / perks::lightning_interval(stats.perks.lightning) : 0;
}

/// Puts one figure of two sets of stats into words.
struct Comparison {
    const PlayerStats& before;
    const PlayerStats& after;

    /// `unit` follows the second number directly.
    template <typename Measure>
    std::string operator()(Measure measure, std::string_view unit) const {
        return fmt::format("{:g} → {:g}{}", static_cast<double>(std::invoke(measure, before)),
                           static_cast<double>(std::invoke(measure, after)), unit);
    }
    [[nodiscard]] std::string time(Ticks PlayerStats::* field, std::string_view what) const {
        return fmt::format("{} → {} s {}", seconds(before.*field), seconds(after.*field), what);
    }
    [[nodiscard]] std::string shells() const {
        return (*this)(&PlayerStats::capacity,
                       after.loading == Loading::cools ? " shots to overheat" : " shells");
    }
    [[nodiscard]] std::string reload() const {
        if (after.loading == Loading::cools) {
            return time(&PlayerStats::reload_time, "to cool");
        }
        return time(&PlayerStats::reload_time,
                    after.loading == Loading::one_by_one ? "a shell" : "to reload");
    }
    [[nodiscard]] std::string trigger() const {
        return after.trigger == Trigger::charged
                   ? (*this)([](const PlayerStats& stats) { return in_seconds(stats.charge_time()); },
                             " s to charge")
                   : time(&PlayerStats::cooldown, "between shots");
    }
};

} // namespace

std::string effect_of(Upgrade upgrade, const PlayerStats& without, const PlayerStats& with) {
    using namespace pellet_effects;
    const Comparison change{without, with};
    switch (upgrade) {
    case Upgrade::multi_shot: return fmt::format("{} → {} pellets a shell", without.pellets, with.pellets);
    case Upgrade::piercing: return "Passes through " + counted(with.effects.piercing, "body", "bodies");
    case Upgrade::shells: return change.shells();
    case Upgrade::fast_reload: return change.reload();
    case Upgrade::range: return fmt::format("{:+}% range", with.range_percent - without.range_percent);
    case Upgrade::slugs:
        return fmt::format("{:g} a shell, of {} damage", weighted(with.slugs, with),
                           slug_damage * with.effects.damage_scale);
    case Upgrade::fire:
        return fmt::format("Burns {} HP over {} s", whole_burn(with), seconds(lasting(burn_time, with)));
    case Upgrade::ricochet:
        return "Leaps to " + counted(with.effects.ricochets, "more monster", "more monsters");
    case Upgrade::both_barrels:
        return fmt::format("Fires {} at once, holds {} more. {} → {} s between shots", with.barrels,
                           with.capacity - without.capacity, seconds(without.cooldown),
                           seconds(with.cooldown));
    case Upgrade::hair_trigger: return change.trigger();
    case Upgrade::frost: return fmt::format("Slows monsters for {} s", seconds(whole_chill(with)));
    case Upgrade::blast:
        return fmt::format("{} damage in a radius of {}", blast_damage(with.effects.blast),
                           burst_reach(with));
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
    case Upgrade::rear_shot: return fmt::format("{}% of each shot fires backward", with.pattern.rear_percent);
    case Upgrade::big_bore:
        return fmt::format("{} wider, {}", 2 * with.effects.radius,
                           counted(with.pierce - without.pierce, "more kill", "more kills"));
    case Upgrade::last_word: return fmt::format("{} pellets in the ring", with.pattern.ring_pellets);
    case Upgrade::daze:
        return fmt::format("Dazes {:g} a shot, for {} s", weighted(with.pattern.dazing_pellets, with),
                           seconds(daze_time));
    case Upgrade::echo: return fmt::format("{}% of each shot fires again", with.pattern.echo_percent);
    case Upgrade::boomerang: return counted(with.effects.returns, "more try", "more tries");
    case Upgrade::bayonet: return fmt::format("{:g} damage a stab", stab_damage(with));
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

std::string next_level_text(const PlayerStats& base, const Build& build, Upgrade upgrade) {
    using namespace pellet_effects;
    using Stats = const PlayerStats&;
    if (!build.can_raise(upgrade)) {
        return std::string(def(upgrade).description);
    }
    // The level alone is compared, without any evolution that it would complete.
    Build raised = build;
    ++raised.upgrades[upgrade];
    const PlayerStats before = apply_build(base, build);
    const PlayerStats after = apply_build(base, raised);
    const Comparison change{before, after};
    switch (upgrade) {
    case Upgrade::multi_shot: return change(&PlayerStats::pellets, " pellets");
    case Upgrade::piercing: return change([](Stats s) { return s.effects.piercing; }, " pierced");
    case Upgrade::shells: return change.shells();
    case Upgrade::fast_reload: return change.reload();
    case Upgrade::range: return change(&PlayerStats::range_percent, "% range");
    case Upgrade::slugs: return change([](Stats s) { return weighted(s.slugs, s); }, " slugs");
    case Upgrade::fire: return change(whole_burn, " HP burnt");
    case Upgrade::ricochet: return change([](Stats s) { return s.effects.ricochets; }, " leaps");
    case Upgrade::both_barrels:
        return change(&PlayerStats::barrels, " at once, ") +
               change(&PlayerStats::capacity, " shells, slower");
    case Upgrade::hair_trigger: return change.trigger();
    case Upgrade::frost: return change([](Stats s) { return in_seconds(whole_chill(s)); }, " s of chill");
    case Upgrade::blast: return change([](Stats s) { return blast_damage(s.effects.blast); }, " damage");
    case Upgrade::kick: return change([](Stats s) { return kick_distance(s.effects.kick); }, " knockback");
    case Upgrade::leech: return change([](Stats s) { return leech_hp(s.effects.leech); }, " HP a kill");
    case Upgrade::speed: return change(&PlayerStats::speed_percent, "% speed");
    case Upgrade::armour: return change(&PlayerStats::damage_taken_percent, "% damage taken");
    case Upgrade::duration: return change(&PlayerStats::power_percent, "% time");
    case Upgrade::magnet: return change(&PlayerStats::magnet_radius, " reach");
    case Upgrade::tumbler: return change.time(&PlayerStats::dodge_cooldown, "between dodges");
    case Upgrade::rear_shot: return change([](Stats s) { return s.pattern.rear_percent; }, "% of a shot");
    case Upgrade::big_bore: return change([](Stats s) { return s.pierce + 1; }, " kills a pellet");
    case Upgrade::last_word: return change([](Stats s) { return s.pattern.ring_pellets; }, " pellets");
    case Upgrade::daze:
        return change([](Stats s) { return weighted(s.pattern.dazing_pellets, s); }, " dazed a shot");
    case Upgrade::echo: return change([](Stats s) { return s.pattern.echo_percent; }, "% of a shot");
    case Upgrade::boomerang: return change([](Stats s) { return s.effects.returns + 1; }, " tries");
    case Upgrade::bayonet: return change(stab_damage, " damage");
    case Upgrade::horseshoes: return change([](Stats s) { return s.perks.horseshoes; }, " horseshoes");
    case Upgrade::thorns: return change([](Stats s) { return s.perks.thorn_damage; }, " damage");
    case Upgrade::herbs:
        return change([](Stats s) { return perks::herb_hp_per_second(s.perks.herbs); }, " HP a second");
    case Upgrade::caltrops: return change([](Stats s) { return s.perks.caltrop_damage; }, " damage");
    case Upgrade::horn: return change.time(&PlayerStats::skill_cooldown, "between skills");
    case Upgrade::lightning: return change(strikes_a_minute, " strikes a minute");
    default: return std::string(def(upgrade).description);
    }
}

} // namespace buckshot
