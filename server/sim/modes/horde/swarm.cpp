#include "server/sim/modes/horde/swarm.hpp"

#include "common/game/modes/swarm_layout.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/monsters/marcher.hpp"

namespace buckshot::sim {
namespace {

constexpr int first_swarm_ranks = 6;
constexpr int max_swarm_ranks = 18;
/// Its front sets out this far to one side, and crosses the player's path this far ahead of them.
constexpr float swarm_run_up = 130;
constexpr float swarm_lead = 520;
constexpr float swarm_clearance = 160;

} // namespace

void send_swarm(World& world, const Player& player, Events& events) {
    const bool running = length(player.recent_velocity) > player_step / 2;
    const Vec2 ahead = running ? normalized(player.recent_velocity) : direction(world.random.range(0, tau));
    const Vec2 crossing =
        player_bounds.clamp(world.predicted(player).position + ahead * (running ? swarm_lead : 0));
    // It comes from the side that has more room, which is the inside of a player's lap.
    const Vec2 side = perpendicular(ahead);
    const Vec2 heading = dot(side, crossing - tuning::world.centre()) > 0 ? side : -side;
    const Vec2 front = crossing - heading * (running ? swarm_run_up : spawn_clearance);
    events.push_back({.kind = EventKind::swarm,
                      .tick = world.tick,
                      .position = tuning::world.clamp(front),
                      .angle = Angle::toward(heading)});
    const int ranks = std::min(first_swarm_ranks + world.wave / 2, max_swarm_ranks);
    for (int rank = 0; rank < ranks; ++rank) {
        for (int file = -swarm_files / 2; file <= swarm_files / 2; ++file) {
            const Vec2 position =
                front +
                (ahead * static_cast<float>(file) - heading * static_cast<float>(rank)) * swarm_spacing;
            if (tuning::world.contains(position) &&
                distance_to_nearest_player(world, position) > swarm_clearance) {
                send_marcher(spawn(world, EntityType::marcher, position, Entrance::burrow, events), heading);
            }
        }
    }
}

} // namespace buckshot::sim
