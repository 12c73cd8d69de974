#include "server/sim/step.hpp"

#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/clockwork/rewind.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/achievements.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/flocking.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/movement.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

void advance_mode(World& world, Events& events) {
    if (world.outcome != Outcome::running) {
        return;
    }
    const ModeRules& mode = rules_of(world);
    if (!all_are_down(world)) {
        ++world.scene.elapsed;
        mode.advance(world, events);
    } else if (mode.all_down != nullptr) {
        mode.all_down(world, events);
    } else {
        lose_run(world, Downfall::all_down, events);
    }
}

void play_tick(World& world, Events& events) {
    move_monsters(world, events);
    remember_positions(world);
    move_pellets(world, events);
    tend_ailments(world, events);
    apply_touches(world, events);
    bury_dead(world);
    tend_players(world, events);
    advance_mode(world, events);
    keep_time(world, events);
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
    const std::size_t first_event = events.size();
    ++world.tick;
    age_fields(world);
    play_inputs(world, inputs, events);
    if (world.situation.rewind_left > 0) {
        glide_back(world);
        remember_positions(world);
    } else {
        play_tick(world, events);
    }
    show_bosses(world, events);
    award_achievements(world, events, first_event);
}

} // namespace buckshot::sim
