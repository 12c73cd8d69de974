#include "common/game/modes/defend_layout.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Loses a segment to each spider that reaches it, and warns while one is gnawing.
struct HeartTree {
    /// The spider fades meanwhile, which is how a screen knows that it was not killed. It still can be.
    static constexpr Ticks gnawing_time = to_ticks(500ms);

    MonsterId gnawer = 0;
    Ticks gnawed = 0;

    void act(Self self) {
        const auto spider = self.other(gnawer);
        if (!spider || self.world.outcome != Outcome::running) {
            gnawer = self.world.outcome == Outcome::running ? find_gnawer(self) : 0;
            gnawed = 0;
        } else if (++gnawed < gnawing_time) {
            spider->guise().pose = Pose::fading;
        } else {
            spider->vanish();
            lose_segment(self);
        }
        self.guise().pose = gnawer != 0 ? Pose::warning : Pose::idle;
    }

    static MonsterId find_gnawer(Self self) {
        MonsterId found = 0;
        for_each_monster(self.world, self.events, [&](Self other) {
            const bool touches = distance(other.position(), self.position()) < self.traits().radius;
            found = found == 0 && touches && other.traits().role == Role::monster ? other.id() : found;
        });
        return found;
    }

    static void lose_segment(Self self) {
        const auto* const place = std::ranges::find(heart_tree_places, self.position());
        self.world.situation.counters.at(static_cast<std::size_t>(place - heart_tree_places.begin())) =
            --self.hp();
        self.world.score -= segment_cost;
        self.tell(EventKind::tree_bitten, self.hp());
    }

    bool operator==(const HeartTree&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::heart_tree>) {
    return minded<HeartTree>();
}

} // namespace buckshot::sim
