#pragma once

#include "server/sim/core/spawning.hpp"
#include "server/sim/step.hpp"
#include "server/sim/systems/appearances.hpp"
#include "server/sim/systems/lag_compensation.hpp"

#include <gtest/gtest.h>

namespace buckshot::sim {

inline constexpr Vec2 centre{1100, 1100};

struct ArenaOptions {
    MatchSettings match;
    std::size_t players = 1;
    Seed seed = 1;
    /// Keeps the mode's own entities and spawns. If false, a Classic world holds only what the test adds.
    bool mode_spawns = false;
    /// Keeps the mode's level. If false, a mode that has terrain starts with nothing but grass.
    bool mode_terrain = false;
};

/// A run that a test steps tick by tick. Players are indexed from 0 and aim east by default.
class Arena {
public:
    explicit Arena(const ArenaOptions& options = {}) : mode_spawns_(options.mode_spawns) {
        std::vector<PlayerId> team;
        while (team.size() < options.players) {
            team.push_back(static_cast<PlayerId>(team.size() + 1));
        }
        world = begin_run(options.match, options.seed, team);
        if (!options.mode_terrain && !world.terrain.empty()) {
            flatten();
        }
        if (!mode_spawns_) {
            world.state.entities = {};
            record_lag_history(world);
        }
    }

    World world;
    Events events;                 ///< Every event since the start of the run.
    std::vector<Command> commands; ///< Applied on the next tick.
    std::array<Intent, tuning::max_players> intents{};
    Ticks lag = 0; ///< How far behind the server every player's claimed view tick is.

    Player& player(std::size_t index = 0) { return world.players.at(index); }
    Vec2& position(std::size_t index = 0) { return world.predicted(player(index)).position; }
    WeaponState& weapon(std::size_t index = 0) { return world.predicted(player(index)).weapon; }
    PlayerStatus& status(std::size_t index = 0) { return world.predicted(player(index)).status; }
    /// The oldest living entity of `type`. Throws if there is none.
    EntityRef first(EntityType type) { return all(type).at(0); }
    /// Every living entity of `type`. The references are valid until the next tick.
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
    /// The vector from the first player to the oldest entity of `type`.
    Vec2 offset_of(EntityType type) { return first(type).position() - position(); }
    Entities& entities() { return world.state.entities; }
    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }
    double fraction(EntityType type) {
        return static_cast<double>(std::ranges::count(entities().type, type)) /
               static_cast<double>(entities().size());
    }

    /// Replaces the level with plain grass, which stays through the act.
    void flatten() {
        const Layout layout = world.terrain.empty() ? Layout::horde : world.terrain.level().layout;
        world.terrain = {};
        world.terrain.load({layout, std::vector(tile_count, Tile::grass)}, world.tick);
        world.tile_states.assign(tile_count, {});
    }

    /// The tile at `offset` from the middle of the world, where the first player starts.
    static TilePos tile_pos(TilePos offset) { return TilePos::at(centre) + offset; }
    [[nodiscard]] Tile tile(TilePos offset) const { return world.terrain.tile(tile_pos(offset)); }

    /// Fills the tiles from one offset to another, as if they had been generated so. The world gets a level
    /// of grass first if it has none.
    void build(TilePos first, TilePos last, Tile tile) {
        if (world.terrain.empty()) {
            flatten();
        }
        Level level = world.terrain.level();
        TileRect{tile_pos(first), tile_pos(last)}.for_each(
            [&](TilePos pos) { level.tiles[pos.index()] = tile; });
        world.terrain = {};
        world.terrain.load(level, world.tick);
        world.flow_field = {};
    }
    void build(TilePos offset, Tile tile) { build(offset, offset, tile); }

    /// Spawns an entity at `offset` from the first player.
    void add(EntityType type, Vec2 offset) {
        spawn(world, type, position() + offset, Entrance::preplaced, events);
        record_lag_history(world);
    }
    /// Like `add`, but the entity never becomes active, so it neither moves nor bites.
    void add_target(EntityType type, Vec2 offset) {
        add(type, offset);
        entities().active_tick.back() = INT32_MAX;
    }
    /// Fires one pellet from the first player's gun, exactly along their aim, and waits until it is gone.
    void fire_one_pellet() {
        const PlayerStats saved_stats = world.base_stats;
        world.base_stats.pellets = 1;
        world.base_stats.spread_milliradians = 0;
        fire_times(1);
        world.base_stats = saved_stats;
        wait(500ms);
    }

    void tick() {
        inputs_.clear();
        for (const Player& each : world.players) {
            inputs_.push_back({each.id, UserCmd::from(intents.at(each.slot), world.tick + 1 - lag)});
        }
        if (!mode_spawns_) {
            world.state.spawn_progress = 0;
        }
        step(world, std::exchange(commands, {}), inputs_, events);
    }
    void wait(Duration time) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            tick();
        }
    }
    /// Ticks until `condition` is true and returns the seconds taken. Fails the test after `limit`.
    template <typename Condition>
    double wait_until(Condition condition, Duration limit = 1min) {
        const Tick start = world.tick;
        while (!condition() && world.tick - start < to_ticks(limit)) {
            tick();
        }
        EXPECT_TRUE(condition());
        return static_cast<double>(world.tick - start) / ticks_per_second;
    }
    /// Returns the seconds until the oldest entity of `type` is in `pose`.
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
    /// Runs for `time` and returns the HP that the first player lost.
    float damage_in(Duration time) {
        const float before = player().hp;
        wait(time);
        return before - player().hp;
    }
    /// Removes all entities, and measures how fast a monster of `type` runs at a distant player.
    float top_speed(EntityType type) {
        entities() = {};
        add(type, {700, 0});
        wait(500ms);
        return length(entities().velocity.front());
    }

private:
    bool mode_spawns_;
    std::vector<PlayerCmd> inputs_;
};

/// Tolerance, in seconds, for a time that is rounded to ticks.
inline constexpr double one_tick = 1.01 / ticks_per_second;

} // namespace buckshot::sim
