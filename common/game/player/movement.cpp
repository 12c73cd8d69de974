#include "common/game/player/movement.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr float boots_pace = 1.4F;
constexpr float roll_pace = 2.6F;
constexpr float shove_step = 420 * tick_seconds;
/// In steps of an Angle: a snake's tightest circle is about 90 across.
constexpr int sharpest_turn = 52;

void count_down(Ticks& left) {
    left = std::max(left - 1, 0);
}

void work_gun(Gun& gun, const Input& input, const Loadout& loadout, Actions& actions) {
    count_down(gun.cooldown_left);
    if (gun.reloading()) {
        if (--gun.reload_left > 0) {
            return;
        }
        gun.shells = loadout.capacity;
        actions.finished_reload = true;
    }
    if (input.fire && gun.shells > 0 && gun.cooldown_left == 0) {
        actions.fired = std::min(loadout.barrels, gun.shells);
        actions.choke = loadout.choke ? input.choke : 0;
        gun.shells -= actions.fired;
        ++gun.shots;
        gun.cooldown_left = loadout.cooldown;
    }
    if (gun.shells == 0 || (input.reload && gun.shells < loadout.capacity)) {
        gun.reload_left = loadout.reload_time;
        actions.began_reload = true;
    }
}

bool begin_roll(Gear& gear, const Input& input, const Loadout& loadout) {
    if (!input.dodge || loadout.dodge_cooldown == 0 || gear.dodge_wait > 0) {
        return false;
    }
    gear.heading = input.move() == Vec2{} ? input.aim : Angle::toward(input.move());
    gear.roll_left = rules::roll_time;
    gear.dodge_wait = loadout.dodge_cooldown;
    return true;
}

/// The heading nearest to `heading` that stays inside the world, since not even its edge stops a snake.
Angle along_the_edge(Vec2 position, Angle heading) {
    for (int turn = 0; turn <= Angle::steps_per_turn / 2; turn += sharpest_turn) {
        for (const int steps : {heading.steps + turn, heading.steps - turn}) {
            if (player_bounds.contains(position + Angle::from_steps(steps).unit() * player_step)) {
                return Angle::from_steps(steps);
            }
        }
    }
    return heading;
}

Vec2 slither(Gear& gear, Vec2 position, Vec2 wish) {
    if (wish != Vec2{}) {
        const int turn = gear.heading.steps_to(Angle::toward(wish));
        const bool sets_off = !std::exchange(gear.slithering, true);
        gear.heading = Angle::from_steps(gear.heading.steps +
                                         (sets_off ? turn : std::clamp(turn, -sharpest_turn, sharpest_turn)));
    }
    if (!gear.slithering) {
        return {};
    }
    gear.heading = along_the_edge(position, gear.heading);
    return gear.heading.unit();
}

/// The move that the player makes by their own will.
Vec2 stride_of(Body& body, const Input& input, const Loadout& loadout, const Surroundings& surroundings) {
    if (body.rolling()) {
        return body.gear.heading.unit() * (player_step * roll_pace);
    }
    if (loadout.slithers) {
        return slither(body.gear, body.position, input.move()) * player_step;
    }
    return input.move() * (player_step * walking_pace(body, loadout, surroundings));
}

void move_body(Body& body, Vec2 stride, const Surroundings& surroundings) {
    const auto carried = [&](Vec2 position) {
        return player_bounds.clamp(position + surroundings.pull_at(position) * tick_seconds);
    };
    Gear& gear = body.gear;
    const Vec2 shove = gear.shove_left > 0 ? gear.shove.unit() * shove_step : Vec2{};
    body.position = carried(body.position + stride + shove);
    if (gear.ghost) {
        gear.ghost->position = carried(gear.ghost->position - stride);
    }
}

void work_ghost(Body& body, const Input& input, Actions& actions) {
    std::optional<Ghost>& ghost = body.gear.ghost;
    if (input.ghost && body.gear.ghosts > 0) {
        --body.gear.ghosts;
        ghost = Ghost{body.position};
        actions.raised_ghost = true;
    } else if (ghost) {
        const bool ends = --ghost->left <= 0;
        if (input.swap || (ends && !ghost->swapped)) {
            std::swap(body.position, ghost->position);
            ghost->swapped = actions.swapped = true;
        }
        if (ends) {
            ghost.reset();
        }
    }
}

} // namespace

float walking_pace(const Body& body, const Loadout& loadout, const Surroundings& surroundings) {
    if (body.rolling() || loadout.slithers) {
        return 0;
    }
    return static_cast<float>(loadout.speed_percent) / 100 * (body.has(Power::boots) ? boots_pace : 1) *
           surroundings.footing_at(body.position);
}

void wear_off(Gear& gear) {
    std::ranges::for_each(gear.powers.values, count_down);
    for (Ticks* const left : {&gear.stun_left, &gear.roll_left, &gear.dodge_wait, &gear.shove_left}) {
        count_down(*left);
    }
}

Actions advance(Body& body, const Input& input, const Loadout& base, const Surroundings& surroundings) {
    wear_off(body.gear);
    const Loadout loadout = upgraded(base, body.build());
    Actions actions;
    actions.dodged = begin_roll(body.gear, input, loadout);
    move_body(body, stride_of(body, input, loadout, surroundings), surroundings);
    work_ghost(body, input, actions);
    body.aim = input.aim;
    work_gun(body.gun, input, loadout, actions);
    return actions;
}

} // namespace buckshot
