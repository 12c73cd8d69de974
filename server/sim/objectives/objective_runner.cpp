#include "server/sim/objectives/objective_runner.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/objectives/objective.hpp"

namespace buckshot::sim {
namespace {

/// A wave goes on for this long after its objective is done or has failed, so that the players see it.
constexpr Ticks closing_pause = to_ticks(2500ms);

const ObjectiveRules& rules_of(Objective objective) {
    static constexpr auto all =
        full_table<Objective, const ObjectiveRules*>({&nests_objective, &rescue_objective, &escort_objective,
                                                      &beacon_objective, &hunt_objective, &keg_objective});
    return *all[objective];
}

void conclude(World& world, ObjectiveState& shown, bool done, Events& events) {
    shown.status = done ? ObjectiveStatus::done : ObjectiveStatus::failed;
    shown.blocked = false;
    shown.markers.clear();
    world.objectives.back().done = done;
    Ticks& ticks_left = world.match_state.campaign()->ticks_left;
    ticks_left = std::min(ticks_left, closing_pause);
    if (done) {
        share_coins(world, objective_reward(world.wave));
        emit_global(world, EventKind::objective_done, objective_reward(world.wave), events);
    } else {
        emit_global(world, EventKind::objective_failed, 0, events);
    }
}

} // namespace

void ObjectiveRunner::begin(World& world, Events& events) {
    std::optional<ObjectiveState>& shown = world.match_state.campaign()->objective;
    state = {};
    if (const std::optional<Objective> objective = objective_of(world.seed, world.wave)) {
        shown = ObjectiveState{.objective = *objective};
        world.objectives.push_back({*objective});
        rules_of(*objective).begin(state, {world, events, *shown});
    }
}

void ObjectiveRunner::update(World& world, Events& events) {
    std::optional<ObjectiveState>& shown = world.match_state.campaign()->objective;
    if (!shown || shown->status != ObjectiveStatus::active) {
        return;
    }
    shown->markers.clear();
    rules_of(shown->objective).update(state, {world, events, *shown});
    shown->progress = std::min(shown->progress, shown->goal);
    if (shown->progress == shown->goal || shown->status == ObjectiveStatus::failed) {
        conclude(world, *shown, shown->progress == shown->goal, events);
    }
}

void ObjectiveRunner::end(World& world, Events& events) {
    std::optional<ObjectiveState>& shown = world.match_state.campaign()->objective;
    if (!shown) {
        return;
    }
    if (shown->status == ObjectiveStatus::active) {
        conclude(world, *shown, false, events);
    }
    if (const auto end = rules_of(shown->objective).end) {
        end(state, {world, events, *shown});
    }
}

} // namespace buckshot::sim
