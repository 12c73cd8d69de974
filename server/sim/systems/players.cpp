#include "server/sim/systems/players.hpp"

#include "server/sim/core/game_mode.hpp"

namespace buckshot::sim {
namespace {

constexpr float elbow_room = 44;
/// The weight of the last tick in a player's stride.
constexpr float stride_memory = 0.25F;
constexpr float drift_memory = 1.0F / to_ticks(2500ms);

Player& add_player(World& world, PlayerId id, Vec2 position) {
    std::size_t slot = 0;
    while (std::ranges::count(world.players, slot, &Player::slot) > 0) {
        ++slot;
    }
    world.scene.bodies.at(slot) = {player_bounds.clamp(position), {}, {.shells = world.loadout.capacity}};
    return world.players.emplace_back(Player{.id = id, .slot = slot});
}

/// A client names the past that it saw, but cannot pick and choose: that past never runs
/// backwards, never skips more than a tick, and is never older than the limit.
void follow_seen_tick(Player& player, Tick claimed, Tick now) {
    const Tick believed = std::clamp(claimed, player.seen_tick, player.seen_tick + 2);
    player.seen_tick = std::clamp(believed, now - rules::max_lag, now);
}

/// Powers wear off with a player's inputs, so that they can be predicted. One who withholds their
/// inputs must not keep a shield, or the team's clock, for ever.
void count_missed_inputs(Player& player, Gear& gear, bool missed) {
    constexpr Ticks most_missed = to_ticks(1s);
    if (missed && player.inputs_missed == most_missed) {
        wear_off(gear);
    }
    player.inputs_missed = std::clamp(player.inputs_missed + (missed ? 1 : -1), 0, most_missed);
}

Player* find_rescuer(World& world, const Player& cocooned) {
    for (Player& player : world.players) {
        const float gap = distance(world.body(player).position, world.body(cocooned).position);
        if (player.standing() && gap <= rules::rescue_reach) {
            return &player;
        }
    }
    return nullptr;
}

void tend_cocoon(World& world, Player& player, Events& events) {
    Player* const rescuer = find_rescuer(world, player);
    // Progress drains rather than vanishes, so a rescuer can dodge and come back.
    player.rescue = rescuer != nullptr ? player.rescue + 1 : std::max(player.rescue - 2, 0);
    const bool rescued = rescuer != nullptr && player.rescue >= rules::rescue_time;
    if (rescued) {
        ++rescuer->revives;
    }
    if (--player.cocoon_left == 0 || rescued) {
        get_up(world, player, rules::freed_hp, events);
    }
}

} // namespace

void place_team(World& world, std::span<const PlayerId> team) {
    const auto size = static_cast<float>(team.size());
    const float ring = team.size() > 1 ? std::max(elbow_room * size / tau, elbow_room / 2) : 0;
    for (const PlayerId id : team) {
        const float turn = tau * static_cast<float>(world.players.size()) / size;
        add_player(world, id, rules::world.centre() + direction(turn) * ring);
    }
}

void drop_in(World& world, PlayerId id, Events& events) {
    Vec2 position = rules::world.centre();
    if (!world.players.empty()) {
        const auto standing = std::ranges::find_if(world.players, &Player::standing);
        const Player& mate = standing != world.players.end() ? *standing : world.players.front();
        position = world.body(mate).position + direction(world.random.between(0, tau)) * elbow_room;
    }
    Player& player = add_player(world, id, position);
    player.shield_left = rules::arrival_protection;
    if (const auto welcome = rules_of(world).welcome) {
        welcome(world, player);
    }
    events.push_back({EventKind::arrived, world.tick, world.body(player).position, id});
}

void get_up(World& world, Player& player, float hp, Events& events) {
    player.cocoon_left = player.rescue = 0;
    player.hp = hp;
    events.push_back({EventKind::freed, world.tick, world.body(player).position, player.id});
}

void play_inputs(World& world, std::span<const PlayerInput> inputs, Events& events) {
    for (Player& player : world.players) {
        const auto given = std::ranges::find(inputs, player.id, &PlayerInput::player);
        follow_seen_tick(player, given != inputs.end() ? given->input.seen_tick : 0, world.tick);
        const bool can_act =
            player.standing() && world.outcome == Outcome::running && !world.situation.holds_players();
        const bool acts = can_act && given != inputs.end();
        Body& body = world.body(player);
        count_missed_inputs(player, body.gear, can_act && !acts);
        const Vec2 from = body.position;
        const Ticks lag = world.tick - player.seen_tick;
        const Actions actions =
            acts ? advance(body, given->input, world.loadout, {world.scene.fields, lag}) : Actions{};
        player.jumped = player.jumped != actions.swapped;
        player.stride = lerp(player.stride, actions.swapped ? Vec2{} : body.position - from, stride_memory);
        player.drift = lerp(player.drift, player.stride, drift_memory);
        tell_actions(actions, body, player.id, world.tick, events);
        if (actions.fired > 0) {
            scatter(events.back(), world.loadout_of(player), world.seed, lag, world.scene.pellets);
        }
    }
}

void tend_players(World& world, Events& events) {
    for (Player& player : world.players) {
        player.shield_left = std::max(player.shield_left - 1, 0);
        if (player.stance() == Stance::cocooned && world.outcome == Outcome::running) {
            Gear& gear = world.body(player).gear;
            wear_off(gear);
            gear.ghost.reset();
            tend_cocoon(world, player, events);
        }
    }
}

bool all_are_down(const World& world) {
    const auto count = [&](Stance stance) {
        return std::ranges::count(world.players, stance, &Player::stance);
    };
    // Somebody who is away still has their own lives to come back to.
    const bool all_out = count(Stance::out) > 0 && count(Stance::away) == 0;
    return count(Stance::standing) == 0 && (count(Stance::cocooned) > 0 || all_out);
}

} // namespace buckshot::sim
