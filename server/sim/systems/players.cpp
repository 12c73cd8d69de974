#include "server/sim/systems/players.hpp"

#include "common/base/assert.hpp"
#include "common/game/player/shot_pattern.hpp"
#include "common/game/player/slip.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/records/run_records.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr float spawn_spacing = 44;
/// A cocoon wears out this many times faster while its player struggles.
constexpr Ticks struggle_time_scale = 2;
/// The weight of the latest tick in the slow moving average of a player's velocity.
constexpr float average_velocity_weight = 1.0F / to_ticks(2500ms);

Player& add_player(World& world, PlayerId id, Vec2 position) {
    BUCKSHOT_ASSERT(world.players.size() < tuning::max_players && world.find(id) == nullptr);
    std::size_t slot = 0;
    while (std::ranges::count(world.players, slot, &Player::slot) > 0) {
        ++slot;
    }
    world.state.predicted.at(slot) = {nearest_clear(world.terrain, player_bounds.clamp(position)),
                                      {},
                                      {.shells = world.base_stats.capacity}};
    return world.players.emplace_back(Player{.id = id, .slot = slot});
}

/// Power-up timers advance with a player's input commands, so that clients can predict them. After a second
/// of missed inputs they advance anyway, so that withholding input cannot keep a shield or clock for ever.
void count_missed_inputs(Player& player, PlayerStatus& status, bool missed) {
    constexpr Ticks max_missed = to_ticks(1s);
    if (missed && player.inputs_missed == max_missed) {
        tick_status_timers(status);
    }
    player.inputs_missed = std::clamp(player.inputs_missed + (missed ? 1 : -1), 0, max_missed);
}

/// Points out the monster that is most nearly along a cocooned player's aim, if any is in sight.
void mark_threat(World& world, Player& player, Vec2 aim, Events& events) {
    constexpr float range = 640;
    constexpr float min_alignment = 0.85F;
    constexpr Ticks cooldown = to_ticks(1s);
    const Vec2 here = world.predicted(player).position;
    std::optional<std::size_t> best;
    float best_alignment = min_alignment;
    for_each_entity(world, events, [&](EntityRef self) {
        const Vec2 offset = self.position() - here;
        if (const float alignment = dot(normalized(offset), aim);
            self.def().hostile && self.def().damageable && length(offset) < range &&
            alignment > best_alignment) {
            best_alignment = alignment;
            best = self.index;
        }
    });
    if (best) {
        player.next_mark_tick = world.tick + cooldown;
        EntityRef{world, events, *best}.emit(EventKind::marked);
        events.back().player = player.id;
    }
}

/// In a cocoon, moving is a struggle to get out, and firing marks a threat. `cmd` is null if none has
/// arrived.
void act_in_cocoon(World& world, Player& player, const UserCmd* cmd, Events& events) {
    const bool can_act = player.life_state() == LifeState::cocooned && cmd != nullptr &&
                         def(world.settings.mode).has_cocoon_actions && world.outcome == Outcome::running;
    player.struggling = can_act && cmd->move() != Vec2{};
    if (can_act && cmd->fire && world.tick >= player.next_mark_tick) {
        mark_threat(world, player, cmd->aim.unit(), events);
    }
}

/// It never takes the last HP.
void pay_blood_pact(World& world, Player& player, Events& events) {
    if (use_relic(world, player, Relic::blood_pact, events) && !world.settings.practice) {
        player.hp = std::max(player.hp - 1, std::min(player.hp, 1.0F));
    }
}

Player* find_rescuer(World& world, const Player& cocooned) {
    for (Player& player : world.players) {
        const float dist = distance(world.predicted(player).position, world.predicted(cocooned).position);
        if (player.alive() && dist <= tuning::rescue_radius) {
            return &player;
        }
    }
    return nullptr;
}

void tick_cocoon(World& world, Player& player, Events& events) {
    Player* const rescuer = find_rescuer(world, player);
    // Progress drains rather than vanishes, so a rescuer can dodge and come back.
    player.rescue = rescuer != nullptr ? player.rescue + world.stats_of(*rescuer).perks.rescue_speed
                                       : std::max(player.rescue - 2, 0);
    const bool rescued = rescuer != nullptr && player.rescue >= tuning::rescue_time;
    if (rescued) {
        ++rescuer->revives;
    }
    player.cocoon_left -= player.struggling ? struggle_time_scale : 1;
    if (player.cocoon_left <= 0 || rescued) {
        revive(world, player, tuning::freed_hp, events);
    }
}

} // namespace

void place_team(World& world, std::span<const PlayerId> team) {
    const auto size = static_cast<float>(team.size());
    const float radius = team.size() > 1 ? std::max(spawn_spacing * size / tau, spawn_spacing / 2) : 0;
    for (const PlayerId id : team) {
        const float radians = tau * static_cast<float>(world.players.size()) / size;
        add_player(world, id, tuning::world.centre() + direction(radians) * radius);
    }
}

void add_late_joiner(World& world, PlayerId id, Events& events, PlayerId beside) {
    Vec2 position = tuning::world.centre();
    if (!world.players.empty()) {
        const auto living = std::ranges::find_if(world.players, &Player::alive);
        const Player& anyone = living != world.players.end() ? *living : world.players.front();
        const Player* const wanted = world.find(beside);
        const Player& teammate = wanted != nullptr && !wanted->out ? *wanted : anyone;
        position = slide(world.terrain, world.predicted(teammate).position,
                         direction(world.random.range(0, tau)) * spawn_spacing);
    }
    Player& player = add_player(world, id, position);
    player.protection_left = tuning::arrival_protection;
    if (const auto on_join = game_mode_of(world).on_player_join) {
        on_join(world, player);
    }
    events.push_back({EventKind::arrived, world.tick, world.predicted(player).position, id});
}

void revive(World& world, Player& player, float hp, Events& events) {
    player.cocoon_left = player.rescue = 0;
    player.struggling = false;
    player.hp = hp;
    player.recorder.record.killed_by.reset();
    events.push_back({EventKind::freed, world.tick, world.predicted(player).position, player.id});
}

void apply_user_cmds(World& world, std::span<const PlayerCmd> cmds, Events& events) {
    for (Player& player : world.players) {
        const auto input = std::ranges::find(cmds, player.id, &PlayerCmd::player);
        validate_view_tick(player, input != cmds.end() ? input->cmd.view_tick : 0, world.tick);
        act_in_cocoon(world, player, input != cmds.end() ? &input->cmd : nullptr, events);
        const bool can_act =
            player.alive() && world.outcome == Outcome::running && !world.match_state.freezes_players();
        const bool acts = can_act && input != cmds.end();
        PredictedPlayer& predicted = world.predicted(player);
        count_missed_inputs(player, predicted.status, can_act && !acts);
        const Vec2 from = predicted.position;
        const Ticks lag = world.tick - player.view_tick;
        const MoveEvents actions =
            acts ? simulate_player(predicted, input->cmd, world.base_stats,
                                   MoveEnvironment::for_player(world.state.force_fields, lag, world.terrain,
                                                               player.view_tick))
                 : MoveEvents{};
        player.teleport_bit = player.teleport_bit != actions.swapped;
        player.recent_velocity = next_recent_velocity(player.recent_velocity,
                                                      actions.swapped ? Vec2{} : predicted.position - from);
        player.average_velocity =
            lerp(player.average_velocity, player.recent_velocity, average_velocity_weight);
        emit_action_events(actions, predicted, player.id, world.tick, events);
        if (actions.weapon.fired > 0) {
            record_shot(player, predicted.weapon.shots);
            spawn_pellets(events.back(), world.stats_of(player), world.seed, lag, world.state.pellets);
        }
        if (actions.weapon.reloaded_with_blood) {
            pay_blood_pact(world, player, events);
        }
    }
}

void tick_players(World& world, Events& events) {
    for (Player& player : world.players) {
        player.protection_left = std::max(player.protection_left - 1, 0);
        if (player.life_state() == LifeState::cocooned && world.outcome == Outcome::running) {
            PlayerStatus& status = world.predicted(player).status;
            tick_status_timers(status);
            status.ghost.reset();
            tick_cocoon(world, player, events);
        }
    }
}

bool all_are_down(const World& world) {
    const auto count = [&](LifeState life_state) {
        return std::ranges::count(world.players, life_state, &Player::life_state);
    };
    // Somebody who is away still has their own lives to come back to.
    const bool all_out = count(LifeState::out) > 0 && count(LifeState::away) == 0;
    return count(LifeState::alive) == 0 && (count(LifeState::cocooned) > 0 || all_out);
}

} // namespace buckshot::sim
