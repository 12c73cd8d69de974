#include "common/game/player/weapon.hpp"

namespace buckshot {

WeaponEvents tick_weapon(WeaponState& weapon, const UserCmd& cmd, const PlayerStats& stats) {
    WeaponEvents events;
    weapon.cooldown_left = std::max(weapon.cooldown_left - 1, 0);
    if (weapon.reloading()) {
        if (--weapon.reload_left > 0) {
            return events;
        }
        weapon.shells = stats.capacity;
        events.finished_reload = true;
    }
    if (cmd.fire && weapon.shells > 0 && weapon.cooldown_left == 0) {
        events.fired = std::min(stats.barrels, weapon.shells);
        events.choke = stats.choke ? cmd.choke : 0;
        weapon.shells -= events.fired;
        ++weapon.shots;
        weapon.cooldown_left = stats.cooldown;
    }
    if (weapon.shells == 0 || (cmd.reload && weapon.shells < stats.capacity)) {
        weapon.reload_left = stats.reload_time;
        events.began_reload = true;
    }
    return events;
}

} // namespace buckshot
