#pragma once

#include "common/game/modes/objectives.hpp"
#include "tests/server/sim/campaign.hpp"

namespace buckshot::sim {

struct ObjectiveStart {
    Objective objective = Objective::nests;
    std::size_t players = 1;
    bool practice = true;
    int wave = 6;        ///< In the Abbey, whose danger does nothing by itself.
    Seed first_seed = 1; ///< The run gets the first seed from this on that has the objective in its wave.
    bool terrain = false;
};

/// A campaign at the tick on which an objective appears. `advance` keeps the ordinary monsters, their loot
/// and the shrine out of the way.
struct ObjectiveRun : Campaign {
    explicit ObjectiveRun(const ObjectiveStart& start)
        : Campaign({.wave = start.wave,
                    .players = start.players,
                    .practice = start.practice,
                    .seed = seed_for(start),
                    .terrain = start.terrain}) {
        state().ticks_left -= objective_delay;
        advance();
    }

    static Seed seed_for(const ObjectiveStart& start) {
        Seed seed = start.first_seed;
        while (objective_of(seed, start.wave) != start.objective) {
            ++seed;
        }
        return seed;
    }

    CampaignState& state() { return *world.match_state.campaign(); }
    ObjectiveState& shown() { return state().objective.value(); }
    bool is_active() { return shown().status == ObjectiveStatus::active; }
    Vec2 marker(std::size_t index = 0) { return shown().markers.at(index).position(); }

    void advance() {
        tick();
        for_each_entity(world, events, [](EntityRef self) {
            if (self.def().first_wave > 0 || self.type() == EntityType::pickup ||
                self.type() == EntityType::shrine) {
                self.despawn();
            }
        });
    }
    void advance(Duration time) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            advance();
        }
    }
    void advance_to_lull() {
        while (phase() == CampaignPhase::wave && world.tick < CampaignState::max_time) {
            advance();
        }
        ASSERT_EQ(phase(), CampaignPhase::lull);
    }

    /// Puts every player where the objective needs them, and has them shoot whatever has to be shot.
    void work() {
        const Objective objective = shown().objective;
        const bool shoots = objective == Objective::nests || objective == Objective::hunt;
        const Vec2 target = shown().blocked ? shown().markers.back().position() : marker();
        const bool carries = objective == Objective::keg && shown().markers.size() == 1;
        const Vec2 place = marker() + (shoots || carries ? Vec2{0, 55} : Vec2{});
        for (Player& each : world.players) {
            Vec2& here = world.predicted(each).position;
            // The keg takes several ticks to arrive, so that a test can step in on the way.
            here =
                nearest_clear(world.terrain, player_bounds.clamp(carries ? lerp(here, place, 0.7F) : place));
            intents.at(each.slot) = {.aim = Angle::toward(target - here), .fire = shoots || shown().blocked};
            each.hp = each.alive() ? tuning::player_hp : each.hp;
        }
        advance();
        intents = {};
    }
    /// Works until the progress is at least `progress` or the objective is over. Returns the ticks taken.
    Ticks work_until(int progress = ObjectiveState::percent) {
        const Tick start = world.tick;
        while (is_active() && shown().progress < progress && world.tick < CampaignState::max_time) {
            work();
        }
        return world.tick - start;
    }
};

} // namespace buckshot::sim
