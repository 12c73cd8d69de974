#include "common/game/player/weapon.hpp"

#include <algorithm>
#include <utility>

namespace buckshot {
namespace {

/// A gun that rests cools fully in this percentage of the time that it needs once it has overheated.
constexpr int cooling_percent = 55;

/// Returns whether the gun can be fired in this tick.
bool tick_reload(WeaponState& weapon, bool fire, const PlayerStats& stats, WeaponEvents& events) {
    const bool one_by_one = stats.loading == Loading::one_by_one;
    if (one_by_one && fire && weapon.shells > 0) {
        weapon.reload_left = 0;
    }
    if (!weapon.reloading()) {
        return true;
    }
    if (--weapon.reload_left > 0) {
        return false;
    }
    weapon.shells = one_by_one ? std::min(weapon.shells + stats.barrels, stats.capacity) : stats.capacity;
    events.finished_reload = weapon.shells == stats.capacity;
    if (!events.finished_reload) {
        events.loaded_shell = true;
        weapon.reload_left = stats.reload_time;
    }
    return events.finished_reload;
}

/// Returns whether the gun goes off.
bool pull_trigger(WeaponState& weapon, bool fire, const PlayerStats& stats) {
    const bool ready = weapon.shells > 0 && weapon.cooldown_left == 0;
    if (stats.trigger != Trigger::charged) {
        return fire && ready;
    }
    const bool lets_go = !fire || (stats.perks.fires_by_itself && weapon.charge >= stats.charge_time());
    if (!lets_go && ready) {
        weapon.charge = std::min({weapon.charge + 1, stats.charge_time(), PlayerStats::max_weapon_delay});
    }
    return lets_go && ready && weapon.charge > 0;
}

void fire_shells(WeaponState& weapon, const UserCmd& cmd, const PlayerStats& stats, WeaponEvents& events) {
    events.fired = std::min(stats.barrels, weapon.shells);
    events.choke = stats.choke ? cmd.choke : 0;
    events.power = stats.trigger == Trigger::lobbed ? cmd.reach : weapon.charge_steps(stats);
    events.first_shell = stats.pattern.silver_bullet && weapon.shells >= stats.capacity;
    ++weapon.shots;
    weapon.shells -= stats.perks.saves_shells && weapon.shots % 2 == 0 ? 0 : events.fired;
    events.last_shell = stats.pattern.ring_pellets > 0 && weapon.shells == 0;
    weapon.cooldown_left = stats.cooldown;
    weapon.charge = weapon.cooling = 0;
}

void cool(WeaponState& weapon, const PlayerStats& stats) {
    const int cooling_time = std::max(stats.reload_time * cooling_percent / 100, 1);
    weapon.cooling += stats.capacity;
    weapon.shells = std::min(weapon.shells + weapon.cooling / cooling_time, stats.capacity);
    weapon.cooling = weapon.shells < stats.capacity ? weapon.cooling % cooling_time : 0;
}

void begin_reload(WeaponState& weapon, const PlayerStats& stats, WeaponEvents& events) {
    if (stats.perks.reloads_with_blood) {
        events.reloaded_with_blood = events.finished_reload = refill(weapon, stats);
        return;
    }
    // The first shell waits for the last shot, or loading one and firing it would beat filling the gun.
    const Ticks delay = stats.loading == Loading::one_by_one ? weapon.cooldown_left : 0;
    weapon.reload_left = std::min(stats.reload_time + delay, PlayerStats::max_weapon_delay);
    events.began_reload = true;
}

} // namespace

WeaponEvents tick_weapon(WeaponState& weapon, const UserCmd& cmd, const PlayerStats& stats) {
    WeaponEvents events;
    weapon.cooldown_left = std::max(weapon.cooldown_left - 1, 0);
    if (!tick_reload(weapon, cmd.fire, stats, events)) {
        return events;
    }
    if (pull_trigger(weapon, cmd.fire, stats)) {
        fire_shells(weapon, cmd, stats, events);
    } else if (stats.loading == Loading::cools && weapon.cooldown_left == 0 && weapon.shells > 0) {
        cool(weapon, stats);
    }
    const bool can_top_up = weapon.shells < stats.capacity && weapon.charge == 0 &&
                            stats.loading != Loading::cools &&
                            (!cmd.fire || stats.loading != Loading::one_by_one);
    if (weapon.shells == 0 || (cmd.reload && can_top_up)) {
        begin_reload(weapon, stats, events);
    }
    return events;
}

bool refill(WeaponState& weapon, const PlayerStats& stats) {
    weapon.reload_left = weapon.cooling = 0;
    return std::exchange(weapon.shells, stats.capacity) < stats.capacity;
}

} // namespace buckshot
