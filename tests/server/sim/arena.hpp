#pragma once

#include "server/sim/core/spawning.hpp"
#include "server/sim/step.hpp"
#include "server/sim/systems/appearances.hpp"
#include "server/sim/systems/lag_compensation.hpp"

#include <gtest/gtest.h>

namespace buckshot::sim {

inline constexpr Vec2 centre{1100, 1100};

struct Staging {
    MatchSettings match;
    std::size_t players = 1;
    Seed seed = 1;
    /// With the mode's own monsters. Otherwise a Classic forest holds only those that a test puts there.
    bool wild = false;
};

/// A run in a test's hands. Players are numbered from 0, and aim east unless told otherwise.
class Arena {
public:
    explicit Arena(const Staging& staging = {}) : wild_(staging.wild) {
        std::vector<PlayerId> team;
        while (team.size() < staging.players) {
            team.push_back(static_cast<PlayerId>(team.size() + 1));
        }
        world = begin_run(staging.match, staging.seed, team);
        if (!wild_) {
            world.state.entities = {};
            record_lag_history(world);
        }
    }

    World world;
    Events events;                 ///< Since the start.
    std::vector<Command> commands; ///< For the next tick.
    std::array<Intent, tuning::max_players> intents{};
    Ticks lag = 0; ///< How old a picture every player claims to see.

    Player& player(std::size_t number = 0) { return world.players.at(number); }
    Vec2& position(std::size_t number = 0) { return world.predicted(player(number)).position; }
    WeaponState& weapon(std::size_t number = 0) { return world.predicted(player(number)).weapon; }
    PlayerStatus& status(std::size_t number = 0) { return world.predicted(player(number)).status; }
    /// The oldest living monster of a kind, which there must be.
    EntityRef first(EntityType type) { return all(type).at(0); }
    /// These are good until the next tick.
    std::vector<EntityRef> all(EntityType type) {
        std::vector<EntityRef> found;
        for_each_entity(world, events, [&](EntityRef self) {
            if (self.type() == type) {
                found.push_back(self);
            }
        });
        return found;
    }
    [[nodiscard]] int living(EntityType type) const { return count_of_type(world, type); }
    /// From the first player to the oldest monster of a kind.
    Vec2 offset_of(EntityType type) { return first(type).position() - position(); }
    Entities& entities() { return world.state.entities; }
    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }
    double fraction(EntityType type) {
        return static_cast<double>(std::ranges::count(entities().type, type)) /
               static_cast<double>(entities().size());
    }

    /// Puts a monster at `offset` from the first player.
    void add(EntityType type, Vec2 offset) {
        spawn(world, type, position() + offset, Entrance::preplaced, events);
        record_lag_history(world);
    }
    /// The same, but it never finishes burrowing up, so it neither moves nor bites.
    void add_target(EntityType type, Vec2 offset) {
        add(type, offset);
        entities().active_tick.back() = INT32_MAX;
    }
    /// One pellet of the first player's gun, flying due east from them.
    void fire_one_pellet() {
        const PlayerStats usual = world.base_stats;
        world.base_stats.pellets = 1;
        world.base_stats.spread_milliradians = 0;
        fire_times(1);
        world.base_stats = usual;
        wait(500ms);
    }

    void tick() {
        inputs_.clear();
        for (const Player& each : world.players) {
            inputs_.push_back({each.id, UserCmd::from(intents.at(each.slot), world.tick + 1 - lag)});
        }
        if (!wild_) {
            world.state.spawn_progress = 0;
        }
        step(world, std::exchange(commands, {}), inputs_, events);
    }
    void wait(Duration time) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            tick();
        }
    }
    /// Returns the seconds that it took. A minute is a failure.
    template <typename Condition>
    double wait_until(Condition holds) {
        const Tick start = world.tick;
        while (!holds() && world.tick - start < to_ticks(1min)) {
            tick();
        }
        EXPECT_TRUE(holds());
        return static_cast<double>(world.tick - start) / ticks_per_second;
    }
    /// Returns the seconds until the oldest monster of a kind takes a pose.
    double wait_for(EntityType type, Pose pose) {
        return wait_until([=, this] { return first(type).status().pose == pose; });
    }
    double fire_times(std::uint32_t times) {
        intents[0].fire = true;
        const double seconds =
            wait_until([this, wanted = weapon().shots + times] { return weapon().shots == wanted; });
        intents[0].fire = false;
        return seconds;
    }
    /// The HP that the first player loses.
    float damage_in(Duration time) {
        const float before = player().hp;
        wait(time);
        return before - player().hp;
    }
    /// How fast a monster runs at a player who is far away.
    float top_speed(EntityType type) {
        entities() = {};
        add(type, {700, 0});
        wait(500ms);
        return length(entities().velocity.front());
    }

private:
    bool wild_;
    std::vector<PlayerCmd> inputs_;
};

/// The tolerance of a time that is rounded to ticks.
inline constexpr double one_tick = 1.01 / ticks_per_second;

} // namespace buckshot::sim
