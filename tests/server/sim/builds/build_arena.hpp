#pragma once

#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {

/// An empty world with the campaign's stats, in which nothing spawns and pellets knock nothing back. The
/// first player has the build. Any others stand 500 units to the north.
struct BuildArena : Arena {
    static constexpr int dummy_hp = 5000;

    explicit BuildArena(const Build& wanted = {}, std::size_t players = 1)
        : Arena({.match = {.mode = Mode::horde, .population = 1}, .players = players}) {
        world.base_stats = {.dodge_cooldown = tuning::dodge_cooldown, .has_skill = true};
        for (std::size_t index = 0; index < players; ++index) {
            position(index) = centre - Vec2{0, index == 0 ? 0.0F : 500.0F};
        }
        build() = wanted;
        refill(weapon(), stats());
        add_target(EntityType::spiderling, {-1000, 1000}); // The whole of the population.
    }
    explicit BuildArena(Hunter hunter, std::size_t players = 1) : BuildArena(Build{{hunter}}, players) {}
    explicit BuildArena(Gun gun) : BuildArena(Build{{.gun = gun}}) {}
    explicit BuildArena(Upgrade upgrade, std::uint8_t level = 1) : BuildArena() {
        build().upgrades[upgrade] = level;
        refill(weapon(), stats());
    }
    explicit BuildArena(Relic relic, std::size_t players = 1) : BuildArena(Build{}, players) {
        build().relics[relic] = true;
    }

    using Arena::build;
    Build& build(std::size_t index = 0) { return status(index).build; }
    PlayerStats stats() { return world.stats_of(player()); }

    /// Adds a large spider that neither moves nor bites, and returns its id.
    EntityId add_dummy(Vec2 offset, int hp = dummy_hp) {
        add_target(EntityType::large, offset);
        entities().hp.back() = static_cast<std::uint16_t>(hp);
        return entities().id.back();
    }
    bool is_alive(EntityId id) { return entities().find_living(id).has_value(); }
    EntityRef entity(EntityId id) { return {world, events, entities().find_living(id).value()}; }
    int damage_to(EntityId id) { return dummy_hp - entity(id).hp(); }
    bool has(EntityId id, EntityFlag flag) { return entity(id).status().has(flag); }

    void press(bool Intent::* button, std::size_t index = 0) {
        intents[index].*button = true;
        tick();
        intents[index].*button = false;
    }
    /// Fires once, and returns the pellets as they are a tick later.
    std::vector<Pellet> fire_shot() {
        world.state.pellets.clear();
        fire_times(1);
        return world.state.pellets;
    }
    void hurt(float damage, std::size_t index = 0) {
        damage_player(world, player(index), damage, {1, 0}, FoeAttack{}, events);
    }
    /// Sends venom west along the first player's row.
    void add_venom(Vec2 offset) {
        add(EntityType::venom, offset);
        entities().velocity.back() = {-def(EntityType::venom).speed, 0};
    }
    void pick_up(Item item) {
        drop_item(world, item, position(), events);
        wait_until([this, before = count(EventKind::pickup)] { return count(EventKind::pickup) > before; });
    }
    /// Walks south for `time` and returns the distance covered.
    float walk(Duration time, std::size_t index = 0) {
        const float from = position(index).y;
        intents[index].move = {0, 1};
        wait(time);
        intents[index].move = {};
        return position(index).y - from;
    }
};

inline int count_of_kind(const std::vector<Pellet>& pellets, PelletKind kind) {
    return static_cast<int>(
        std::ranges::count(pellets, kind, [](const Pellet& pellet) { return pellet.effects.kind; }));
}

inline int count_toward(const std::vector<Pellet>& pellets, Vec2 dir) {
    return static_cast<int>(std::ranges::count_if(
        pellets, [dir](const Pellet& pellet) { return dot(pellet.direction, dir) > 0.8F; }));
}

} // namespace buckshot::sim
