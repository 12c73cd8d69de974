#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

/// Heaves, and lets out a few spiders. It hurries while a player is close.
struct Nest {
    static constexpr int hp_per_wave = 14;
    static constexpr float alarm_distance = 420;
    static constexpr AttackCycle::Times calm{.windup = to_ticks(700ms), .rest = to_ticks(9s)};
    static constexpr AttackCycle::Times alarmed{.windup = to_ticks(700ms), .rest = to_ticks(2600ms)};
    /// It lets out no more while this many spiders are alive for each player.
    static constexpr float max_spiders = 45;

    AttackCycle cycle;

    void on_spawn(EntityRef self) {
        const auto hp = static_cast<float>(self.hp() + hp_per_wave * self.world.wave);
        self.hp() = self.status().max_hp = static_cast<std::uint16_t>(hp * self.world.player_count_scale());
        cycle.left = self.world.random.next_int(alarmed.rest);
    }

    void think(EntityRef self) {
        World& world = self.world;
        const bool is_alarmed = distance_to_nearest_player(world, self.position()) < alarm_distance;
        cycle.left = is_alarmed ? std::min(cycle.left, alarmed.rest) : cycle.left;
        if (cycle.advance(self, is_alarmed ? alarmed : calm, true) == AttackCycle::Transition::attack &&
            static_cast<float>(count_of_type(world, EntityType::spider)) <
                max_spiders * world.player_count_scale()) {
            spawn_ring(world, EntityType::spider, self.position(), 1.4F * self.def().radius,
                       2 + act_of(world.wave) / 2, self.events);
        }
    }

    bool operator==(const Nest&) const = default;
};

/// Destroy three nests.
struct Nests {
    static constexpr int nest_count = 3;

    std::vector<Vec2> sites;
    std::vector<EntityId> nests; ///< One for each site; 0 once it is destroyed.

    void begin(const ObjectiveContext& context) {
        World& world = context.world;
        for (int i = 0; i < nest_count; ++i) {
            sites.push_back(find_site(world, {team_centre(world), 600, 900, sites}));
            nests.push_back(
                spawn(world, EntityType::nest, sites.back(), Entrance::burrow, context.events).id());
        }
        context.shown.goal = nest_count;
    }

    void update(const ObjectiveContext& context) {
        for (std::size_t i = 0; i < nests.size(); ++i) {
            if (context.find(nests[i])) {
                context.mark(sites[i]);
            } else if (std::exchange(nests[i], 0) != 0) {
                ++context.shown.progress;
                context.emit(EventKind::objective_step, sites[i]);
            }
        }
    }

    bool operator==(const Nests&) const = default;
};

} // namespace

constexpr ObjectiveRules nests_objective = make_objective<Nests>();

Behaviour behaviour(EntityTag<EntityType::nest>) {
    return make_behaviour<Nest>();
}

} // namespace buckshot::sim
