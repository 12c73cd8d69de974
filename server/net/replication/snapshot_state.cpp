#include "server/net/replication/snapshot_state.hpp"

#include <iterator>
#include <limits>

namespace buckshot::server {
namespace {

/// Webs and bursts within this distance are sent, as the player could reach them before the snapshot after
/// next.
constexpr float reach_margin = 170;

int progress(Ticks done, Ticks duration) {
    return done * PlayerState::progress_steps / duration;
}

PublicStatus public_status_of(const sim::World& world, const sim::Player& player, int charge) {
    const PlayerStatus& status = world.predicted(player).status;
    PublicStatus public_status{.stunned = status.stun_left > 0,
                               .rolling = status.roll_left > 0,
                               .teleport_bit = player.teleport_bit,
                               .lives = player.lives,
                               .tail = status.tail,
                               .done_shopping = player.done_shopping(),
                               .carrying = status.carry != Carry::none,
                               .struggling = player.struggling,
                               .road_vote = player.road_vote,
                               .hasted = status.haste_left > 0,
                               .holds_shield = status.shield_left > 0,
                               .charge = charge,
                               .has_acorn = status.build.relics[Relic::iron_acorn] &&
                                            world.tick >= player.clocks.relic_ready[Relic::iron_acorn]};
    for (const Power power : enum_values<Power>()) {
        public_status.powers[power] = status.powers[power] > 0;
    }
    if (status.ghost) {
        public_status.ghost = status.ghost->position;
        public_status.ghost_age = progress(tuning::ghost_time - status.ghost->left, tuning::ghost_time);
    }
    return public_status;
}

/// How far a player is outside the area in which a field could soon move them or their ghost, or is on their
/// screen. Negative inside it.
float distance_outside(const ForceField& force_field, const PredictedPlayer& predicted) {
    const Vec2 ghost = predicted.status.ghost ? predicted.status.ghost->position : predicted.position;
    const float nearer =
        std::min(distance(force_field.centre(), predicted.position), distance(force_field.centre(), ghost));
    const bool is_drawn = force_field.kind != ForceFieldKind::web &&
                          force_field.kind != ForceFieldKind::burst &&
                          force_field.kind != ForceFieldKind::rally;
    const float field_margin = is_drawn ? tuning::standard_view.x : reach_margin;
    return nearer - static_cast<float>(force_field.radius) - field_margin;
}

/// The force fields that matter to any of `players`; the nearest ones if there are too many. The order is
/// preserved, so that the client sums the forces exactly as the server does.
std::vector<ForceField> relevant_force_fields(const sim::World& world,
                                              std::span<const sim::Player* const> players) {
    const auto distance_to = [&](const ForceField& force_field) {
        float least = std::numeric_limits<float>::max();
        for (const sim::Player* const player : players) {
            least = std::min(least, distance_outside(force_field, world.predicted(*player)));
        }
        return least;
    };
    std::vector<ForceField> force_fields;
    std::ranges::copy_if(world.state.force_fields, std::back_inserter(force_fields),
                         [&](const ForceField& force_field) { return distance_to(force_field) < 0; });
    while (force_fields.size() > SnapshotState::max_force_fields) {
        force_fields.erase(std::ranges::max_element(force_fields, {}, distance_to));
    }
    return force_fields;
}

PlayerState describe(const sim::World& world, const sim::Player& player) {
    const auto& [position, aim, weapon, status] = world.predicted(player);
    const PlayerStats stats = world.stats_of(player);
    const Ticks reload_time = std::max(stats.reload_time, weapon.reload_left);
    return {.id = player.id,
            .position = position,
            .aim = aim,
            .life_state = player.life_state(),
            .shielded = player.protection_left > 0,
            .hp = static_cast<int>(std::ceil(player.hp)),
            .shells = weapon.shells,
            .reload =
                weapon.reloading() ? std::max(progress(reload_time - weapon.reload_left, reload_time), 1) : 0,
            .rescue = progress(player.rescue, tuning::rescue_time),
            .cocoon_seconds = (player.cocoon_left + ticks_per_second - 1) / ticks_per_second,
            .status = public_status_of(world, player, weapon.charge_steps(stats))};
}

LocalPlayerState describe_own(const sim::World& world, const Viewer& viewer, const Viewer::OwnPlayer& own) {
    const sim::Player& player = *own.player;
    const PlayerId followed = followed_by(world, viewer, player);
    return {.id = player.id,
            .predicted = world.predicted(player),
            .next_input = own.next_input,
            .input_buffer_depth = own.input_buffer_depth,
            .kills = player.kills,
            .coins = player.coins,
            .stall = player.stall,
            .earned = player.earned,
            .assists = player.assists,
            .followed = followed == player.id ? PlayerId::none : followed,
            .choice = player.rewards.choice};
}

} // namespace

SnapshotState snapshot_state(const sim::World& world, const Viewer& viewer) {
    SnapshotState state{.outcome = world.outcome,
                        .wave = world.wave,
                        .score = world.score,
                        .entity_count = static_cast<int>(world.state.entities.size()),
                        .base_stats = world.base_stats,
                        .watched = viewer.watched != nullptr ? viewer.watched->id : PlayerId::none,
                        .match_state = world.match_state,
                        .force_fields = relevant_force_fields(world, followed_players(world, viewer))};
    for (const Viewer::OwnPlayer& own : viewer.own) {
        state.locals.push_back(describe_own(world, viewer, own));
    }
    state.players.reserve(world.players.size());
    for (const sim::Player& each : world.players) {
        state.players.push_back(describe(world, each));
    }
    return state;
}

} // namespace buckshot::server
