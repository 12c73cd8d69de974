#include "common/game/modes/defend_layout.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Loses a segment to each spider that reaches it. Shows the windup pose while a spider is gnawing.
struct HeartTree {
    /// Killing the spider within this time saves the segment.
    static constexpr Ticks gnawing_time = to_ticks(500ms);

    EntityId gnawer = 0;
    Ticks gnawed = 0;

    void think(EntityRef self) {
        const auto spider = self.other(gnawer);
        if (!spider || self.world.outcome != Outcome::running) {
            gnawer = self.world.outcome == Outcome::running ? find_gnawer(self) : 0;
            gnawed = 0;
        } else if (++gnawed >= gnawing_time) {
            spider->despawn();
            lose_segment(self);
        }
        self.status().pose = gnawer != 0 ? Pose::windup : Pose::idle;
    }

    static EntityId find_gnawer(EntityRef self) {
        EntityId found = 0;
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            const bool touches = distance(other.position(), self.position()) < self.def().radius;
            found = found == 0 && touches && other.def().entity_class == EntityClass::monster ? other.id()
                                                                                              : found;
        });
        return found;
    }

    static void lose_segment(EntityRef self) {
        const auto tree = std::ranges::find(heart_tree_positions, self.position());
        std::get<DefendState>(self.world.match_state.mode)
            .segments.at(static_cast<std::size_t>(tree - heart_tree_positions.begin())) = --self.hp();
        self.world.score -= segment_cost;
        self.emit(EventKind::tree_bitten, self.hp());
    }

    bool operator==(const HeartTree&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::heart_tree>) {
    return make_behaviour<HeartTree>();
}

} // namespace buckshot::sim
