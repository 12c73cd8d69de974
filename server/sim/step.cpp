#include "server/sim/step.hpp"

#include "server/sim/ai/think.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/clockwork/rewind.hpp"
#include "server/sim/builds/build_effects.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/hazards/tile_reactions.hpp"
#include "server/sim/records/achievements.hpp"
#include "server/sim/records/run_records.hpp"
#include "server/sim/systems/appearances.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/systems/movement.hpp"
#include "server/sim/systems/pellet_hits.hpp"
#include "server/sim/systems/status_effects.hpp"
#include "server/sim/systems/touches.hpp"
#include "server/sim/terrain/entity_collision.hpp"

namespace buckshot::sim {
namespace {

void update_mode(World& world, Events& events) {
    if (world.outcome != Outcome::running) {
        return;
    }
    const GameMode& mode = game_mode_of(world);
    if (!all_are_down(world)) {
        ++world.state.elapsed;
        mode.update(world, events);
    } else if (mode.on_all_down != nullptr) {
        mode.on_all_down(world, events);
    } else {
        lose_run(world, DefeatReason::all_down, events);
    }
}

void simulate_tick(World& world, Events& events, std::size_t first_event) {
    run_ai(world, events);
    move_entities(world, events);
    record_positions(world);
    move_pellets(world, events);
    update_tiles(world, events);
    tick_status_effects(world, events);
    apply_touches(world, events);
    update_builds(world, events, first_event);
    remove_dead(world);
    tick_players(world, events);
    update_mode(world, events);
    remove_dead(world); // A mode's dangers and objectives kill too.
    process_rewind_request(world, events);
}

} // namespace

World begin_run(const MatchSettings& settings, Seed seed, std::span<const PlayerId> team) {
    World world{.settings = settings, .seed = seed, .random = {seed}, .wave = settings.first_wave};
    world.twists = settings.stakes.effects();
    reset_base_stats(world);
    world.lag_history.kills.reserve(LagHistory::usual_max_kills);
    place_team(world, team);
    Events discarded; // No client is listening before the first tick.
    game_mode_of(world).begin(world, discarded);
    free_the_walled_in(world);
    update_appearances(world);
    record_lag_history(world);
    return world;
}

void step(World& world, std::span<const Command> commands, std::span<const PlayerCmd> cmds, Events& events) {
    for (const Command& command : commands) {
        apply_command(world, command, events);
    }
    const std::size_t first_event = events.size();
    ++world.tick;
    record_tick(world);
    age_force_fields(world);
    apply_user_cmds(world, cmds, events);
    if (world.match_state.rewind_left > 0) {
        tick_rewind(world, events);
        record_positions(world);
    } else {
        simulate_tick(world, events, first_event);
    }
    free_the_walled_in(world);
    update_boss_bars(world, events);
    award_achievements(world, events, first_event);
    update_appearances(world);
    record_state(world);
}

} // namespace buckshot::sim
