#include "common/game/player.hpp"

namespace buckshot {
namespace {

GunActions work_gun(Gun& gun, const Input& input, const Loadout& loadout) {
    GunActions actions;
    gun.cooldown_left = std::max(gun.cooldown_left - 1, 0);
    if (gun.reloading()) {
        if (--gun.reload_left > 0) {
            return actions;
        }
        gun.shells = loadout.capacity;
        actions.finished_reload = true;
    }
    if (input.fire && gun.shells > 0 && gun.cooldown_left == 0) {
        --gun.shells;
        ++gun.shots;
        gun.cooldown_left = loadout.cooldown;
        actions.fired = true;
    }
    if (gun.shells == 0 || (input.reload && gun.shells < loadout.capacity)) {
        gun.reload_left = loadout.reload_time;
        actions.began_reload = true;
    }
    return actions;
}

} // namespace

GunActions advance(Body& body, const Input& input, const Loadout& loadout) {
    body.position = player_bounds.clamp(body.position + input.move() * player_step);
    body.aim = input.aim;
    return work_gun(body.gun, input, loadout);
}

} // namespace buckshot
