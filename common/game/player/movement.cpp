#include "common/game/player/movement.hpp"

#include "common/game/builds/skills.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr float boots_speed_scale = 1.4F;
constexpr float roll_speed_scale = 2.6F;
constexpr float knockback_step = 420 * tick_seconds;
/// A snake's turn limit, in Angle steps per tick. Its tightest circle is about 90 units across.
constexpr int max_turn_steps = 52;

void count_down(Ticks& left) {
    left = std::max(left - 1, 0);
}

bool begin_roll(PlayerStatus& status, const UserCmd& cmd, const PlayerStats& stats) {
    if (!cmd.dodge || stats.dodge_cooldown == 0 || status.dodge_cooldown_left > 0) {
        return false;
    }
    status.heading = cmd.move() == Vec2{} ? cmd.aim : Angle::toward(cmd.move());
    status.roll_left = tuning::roll_time;
    status.dodge_cooldown_left = stats.dodge_cooldown;
    return true;
}

/// The heading nearest to `heading` that stays inside the world, since a snake cannot stop at the edge.
Angle steer_along_edge(Vec2 position, Angle heading) {
    for (int turn = 0; turn <= Angle::steps_per_turn / 2; turn += max_turn_steps) {
        for (const int steps : {heading.steps + turn, heading.steps - turn}) {
            if (player_bounds.contains(position + Angle::from_steps(steps).unit() * player_step)) {
                return Angle::from_steps(steps);
            }
        }
    }
    return heading;
}

Vec2 slither(PlayerStatus& status, Vec2 position, Vec2 desired) {
    if (desired != Vec2{}) {
        const int turn = status.heading.steps_to(Angle::toward(desired));
        const bool is_starting = !std::exchange(status.slithering, true);
        status.heading = Angle::from_steps(
            status.heading.steps + (is_starting ? turn : std::clamp(turn, -max_turn_steps, max_turn_steps)));
    }
    if (!status.slithering) {
        return {};
    }
    status.heading = steer_along_edge(position, status.heading);
    return status.heading.unit();
}

/// This tick's displacement from walking, rolling or slithering, before knockback and force fields.
Vec2 input_displacement(PredictedPlayer& predicted, const UserCmd& cmd, const PlayerStats& stats,
                        const MoveEnvironment& environment) {
    if (predicted.rolling()) {
        return predicted.status.heading.unit() *
               (stats.perks.dodge_stamps ? 0 : player_step * roll_speed_scale);
    }
    if (stats.slithers) {
        return slither(predicted.status, predicted.position, cmd.move()) * player_step;
    }
    return cmd.move() * (player_step * move_speed_scale(predicted, stats, environment));
}

/// A roll passes over gaps only if it will come down on the far side. Otherwise their edges block it, as they
/// do a walk.
Collider collider_for(const PredictedPlayer& predicted, Vec2 displacement, TerrainView terrain) {
    if (!predicted.rolling()) {
        return {};
    }
    const Collider airborne{.obstacles = walls};
    const Vec2 landing = slide(terrain, predicted.position,
                               displacement * static_cast<float>(predicted.status.roll_left), airborne);
    const bool over_gap = def(terrain.tile_under(predicted.position)).ground == Ground::gap;
    return over_gap || def(terrain.tile_under(landing)).ground != Ground::gap ? airborne : Collider{};
}

Vec2 move_body(Vec2 from, Vec2 displacement, Vec2 knockback, Collider collider,
               const MoveEnvironment& environment) {
    const Vec2 walked = slide(environment.terrain, walk(environment.terrain, from, displacement, collider),
                              knockback, collider);
    const Vec2 pushed =
        slide(environment.terrain, walked, environment.force_at(walked) * tick_seconds, collider);
    return player_bounds.clamp(pushed);
}

void apply_movement(PredictedPlayer& predicted, Vec2 displacement, const MoveEnvironment& environment) {
    PlayerStatus& status = predicted.status;
    const Vec2 knockback = status.knockback_left > 0 ? status.knockback.unit() * knockback_step : Vec2{};
    predicted.position = move_body(predicted.position, displacement, knockback,
                                   collider_for(predicted, displacement, environment.terrain), environment);
    if (status.ghost) {
        status.ghost->position = move_body(status.ghost->position, -displacement, {}, {}, environment);
    }
}

/// Returns whether the player threw the keg.
bool tick_carry(Carry& carry, bool fire) {
    const bool throws = carry == Carry::ready && fire;
    if (throws) {
        carry = Carry::none;
    } else if (carry == Carry::taken && !fire) {
        carry = Carry::ready;
    }
    return throws;
}

void tick_ghost(PredictedPlayer& predicted, const UserCmd& cmd, MoveEvents& events) {
    std::optional<Ghost>& ghost = predicted.status.ghost;
    if (cmd.ghost && predicted.status.ghosts > 0) {
        --predicted.status.ghosts;
        ghost = Ghost{predicted.position};
        events.raised_ghost = true;
    } else if (ghost) {
        const bool ends = --ghost->left <= 0;
        if (cmd.swap || (ends && !ghost->swapped)) {
            std::swap(predicted.position, ghost->position);
            ghost->swapped = events.swapped = true;
        }
        if (ends) {
            ghost.reset();
        }
    }
}

/// Starts the skill's cooldown, and applies what the skill does to its own user. The server does the rest.
bool use_skill(PlayerStatus& status, const UserCmd& cmd, const PlayerStats& stats) {
    // A lull has no clock, so a skill could heal without limit in it.
    if (!cmd.skill || stats.skill == Skill::none || stats.in_lull || status.skill_cooldown_left > 0) {
        return false;
    }
    status.skill_cooldown_left = stats.skill_cooldown;
    status.shield_left = stats.skill == Skill::shield ? skills::shield_time : 0;
    return true;
}

/// A teammate's rally arrives as a force field, so that it can be predicted too. The field lasts several
/// ticks, and reaches its own caster a round trip late, so a fresh haste ignores it.
bool join_rally(PredictedPlayer& predicted, bool own, const MoveEnvironment& environment) {
    constexpr Ticks fresh_time = to_ticks(1s);
    Ticks& haste_left = predicted.status.haste_left;
    const bool joins =
        own || (haste_left < skills::haste_time - fresh_time && environment.has_rally_at(predicted.position));
    haste_left = joins ? skills::haste_time : haste_left;
    return joins;
}

void work_weapon(PredictedPlayer& predicted, UserCmd cmd, const PlayerStats& stats, MoveEvents& events) {
    PlayerStatus& status = predicted.status;
    const bool refilled =
        (events.rallied || (events.dodged && stats.perks.dodge_reloads)) && refill(predicted.weapon, stats);
    status.spurred = status.spurred || (events.dodged && stats.pattern.doubles_after_dodge);
    if (status.carry != Carry::none) {
        predicted.weapon.charge = 0;
    }
    cmd.fire = (cmd.fire || stats.perks.fires_by_itself) && status.carry == Carry::none;
    if (status.haste_left > 0 && predicted.weapon.reload_left > 1) {
        --predicted.weapon.reload_left; // Haste doubles the speed of loading.
    }
    events.weapon = tick_weapon(predicted.weapon, cmd, stats);
    events.weapon.finished_reload = events.weapon.finished_reload || refilled;
    if (events.weapon.fired > 0) {
        events.spurred = std::exchange(status.spurred, false);
        if (stats.recoil > status.knockback_left) {
            status.knockback = Angle::from_steps(cmd.aim.steps + Angle::steps_per_turn / 2);
            status.knockback_left = std::min(stats.recoil, tuning::knockback_time);
        }
    }
}

} // namespace

float move_speed_scale(const PredictedPlayer& predicted, const PlayerStats& stats,
                       const MoveEnvironment& environment) {
    if (predicted.rolling() || stats.slithers) {
        return 0;
    }
    return static_cast<float>(stats.speed_percent) / 100 *
           (predicted.has(Power::boots) ? boots_speed_scale : 1) *
           (predicted.status.haste_left > 0 ? skills::haste_speed_scale : 1) *
           (stats.perks.unhindered ? 1 : environment.slow_factor_at(predicted.position));
}

void tick_status_timers(PlayerStatus& status) {
    std::ranges::for_each(status.powers.values, count_down);
    for (Ticks* const left :
         {&status.stun_left, &status.roll_left, &status.dodge_cooldown_left, &status.knockback_left,
          &status.skill_cooldown_left, &status.haste_left, &status.shield_left}) {
        count_down(*left);
    }
}

MoveEvents simulate_player(PredictedPlayer& predicted, const UserCmd& sent, const PlayerStats& base,
                           const MoveEnvironment& environment) {
    const UserCmd cmd = sent.from_cocoon ? UserCmd{.aim = sent.aim, .view_tick = sent.view_tick} : sent;
    tick_status_timers(predicted.status);
    const PlayerStats stats = apply_build(base, predicted.active_build());
    MoveEvents events{.reach = cmd.reach};
    events.used_skill = use_skill(predicted.status, cmd, stats);
    events.rallied = join_rally(predicted, events.used_skill && stats.skill == Skill::rally, environment);
    events.dodged = begin_roll(predicted.status, cmd, stats);
    apply_movement(predicted, input_displacement(predicted, cmd, stats, environment), environment);
    tick_ghost(predicted, cmd, events);
    if (std::optional<Ghost>& ghost = predicted.status.ghost) {
        // It may have been raised, or swapped with, in the middle of a roll over a gap.
        ghost->position = nearest_clear(environment.terrain, ghost->position);
    }
    predicted.aim = cmd.aim;
    work_weapon(predicted, cmd, stats, events);
    events.threw = tick_carry(predicted.status.carry, cmd.fire);
    if (events.threw) {
        predicted.weapon.cooldown_left = stats.cooldown; // So that the same click does not fire too.
    }
    return events;
}

} // namespace buckshot
