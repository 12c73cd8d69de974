#include "server/sim/step.hpp"

#include "server/sim/combat.hpp"
#include "server/sim/crowd.hpp"
#include "server/sim/modes/mode.hpp"

namespace buckshot::sim {
namespace {

void advance_mode(World& world, Events& events) {
    if (world.outcome != Outcome::running) {
        return;
    }
    if (all_are_down(world)) {
        world.outcome = Outcome::lost;
        events.push_back({EventKind::game_over, world.tick, rules::world.centre()});
        return;
    }
    ++world.scene.elapsed;
    rules_of(world).advance(world, events);
}

} // namespace

World begin_run(const MatchSettings& settings, Seed seed, std::span<const PlayerId> team) {
    World world{.settings = settings, .seed = seed, .random = {seed}, .wave = settings.first_wave};
    world.loadout = rules_of(world).loadout(world.wave);
    place_team(world, team);
    rules_of(world).begin(world);
    remember_positions(world);
    return world;
}

void step(World& world, std::span<const PlayerInput> inputs, Events& events) {
    ++world.tick;
    play_inputs(world, inputs, events);
    move_monsters(world);
    remember_positions(world);
    move_pellets(world, events);
    apply_bites(world, events);
    world.scene.monsters.remove_dead();
    tend_players(world, events);
    advance_mode(world, events);
}

} // namespace buckshot::sim
