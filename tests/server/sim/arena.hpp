#pragma once

#include "server/sim/core/spawning.hpp"
#include "server/sim/step.hpp"
#include "server/sim/systems/flocking.hpp"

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
            world.scene.monsters = {};
            remember_positions(world);
        }
    }

    World world;
    Events events; ///< Since the start.
    std::array<Intent, rules::max_players> intents{};
    Ticks lag = 0; ///< How old a picture every player claims to see.

    Player& player(std::size_t number = 0) { return world.players.at(number); }
    Vec2& position(std::size_t number = 0) { return world.body(player(number)).position; }
    Gun& gun(std::size_t number = 0) { return world.body(player(number)).gun; }
    Gear& gear(std::size_t number = 0) { return world.body(player(number)).gear; }
    /// The oldest living monster of a kind, which there must be.
    Self first(MonsterKind kind) { return all(kind).at(0); }
    /// These are good until the next tick.
    std::vector<Self> all(MonsterKind kind) {
        std::vector<Self> found;
        for_each_monster(world, events, [&](Self self) {
            if (self.kind() == kind) {
                found.push_back(self);
            }
        });
        return found;
    }
    [[nodiscard]] int living(MonsterKind kind) const { return count_of_kind(world, kind); }
    /// From the first player to the oldest monster of a kind.
    Vec2 offset_of(MonsterKind kind) { return first(kind).position() - position(); }
    Monsters& monsters() { return world.scene.monsters; }
    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }
    double share(MonsterKind kind) {
        return static_cast<double>(std::ranges::count(monsters().kind, kind)) /
               static_cast<double>(monsters().size());
    }

    /// Puts a monster at `offset` from the first player.
    void add(MonsterKind kind, Vec2 offset) {
        place_monster(world, kind, position() + offset);
        remember_positions(world);
    }
    /// The same, but it never finishes burrowing up, so it neither moves nor bites.
    void add_target(MonsterKind kind, Vec2 offset) {
        add(kind, offset);
        monsters().emerges.back() = INT32_MAX;
    }
    /// One pellet of the first player's gun, flying due east from them.
    void fire_one_pellet() {
        const Loadout usual = world.loadout;
        world.loadout.pellets = 1;
        world.loadout.spread_milliradians = 0;
        fire_times(1);
        world.loadout = usual;
        wait(500ms);
    }

    void tick() {
        inputs_.clear();
        for (const Player& each : world.players) {
            inputs_.push_back({each.id, Input::from(intents.at(each.slot), world.tick + 1 - lag)});
        }
        if (!wild_) {
            world.scene.spawn_progress = 0;
        }
        step(world, inputs_, events);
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
    double wait_for(MonsterKind kind, Pose pose) {
        return wait_until([=, this] { return first(kind).guise().pose == pose; });
    }
    double fire_times(std::uint32_t times) {
        intents[0].fire = true;
        const double seconds =
            wait_until([this, wanted = gun().shots + times] { return gun().shots == wanted; });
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
    float top_speed(MonsterKind kind) {
        monsters() = {};
        add(kind, {700, 0});
        wait(500ms);
        return length(monsters().velocity.front());
    }

private:
    bool wild_;
    std::vector<PlayerInput> inputs_;
};

/// The tolerance of a time that is rounded to ticks.
inline constexpr double one_tick = 1.01 / ticks_per_second;

} // namespace buckshot::sim
