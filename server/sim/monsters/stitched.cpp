#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// The knot in a ring of silk that chains monsters of other types together. Each keeps its own AI.
struct Stitched {
    static constexpr std::size_t min_members = 3;
    static constexpr std::size_t max_members = 5;
    static constexpr float ring_radius = 52;
    static constexpr float silk_length = 78;
    /// None of these types teleports or flies, which would drag the others around with no telegraph.
    static constexpr std::array member_types{EntityType::spider,  EntityType::large,   EntityType::spitter,
                                             EntityType::marcher, EntityType::weaver,  EntityType::drifter,
                                             EntityType::stunner, EntityType::stalker, EntityType::wisp};

    /// The knot begins in the middle, and the silk runs from it through each member and back.
    static void on_spawn(EntityRef self) {
        Random& random = self.world.random;
        const std::size_t count = min_members + random.next_int(max_members - min_members + 1);
        auto pool = member_types;
        EntityId previous = self.id();
        for (std::size_t i = 0; i < count; ++i) {
            std::swap(pool[i], pool[i + random.next_int(pool.size() - i)]);
            const Vec2 offset =
                direction(tau * static_cast<float>(i) / static_cast<float>(count)) * ring_radius;
            const EntityRef member =
                spawn(self.world, pool[i], self.position() + offset, Entrance::burrow, self.events);
            add_chain(*self.other(previous), member, silk_length);
            previous = member.id();
        }
        add_chain(*self.other(previous), self, silk_length);
    }

    /// The knot despawns when either of its two chains is gone.
    static void think(EntityRef self) {
        const auto is_attached = [id = self.id()](const Chain& chain) {
            return chain.from == id || chain.to == id;
        };
        if (std::ranges::count_if(self.world.state.chains, is_attached) < 2) {
            self.despawn();
        }
    }

    bool operator==(const Stitched&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::stitched>) {
    return make_behaviour<Stitched>();
}

} // namespace buckshot::sim
