#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// The knot in a ring of silk that ties monsters of other kinds together. They keep their own minds.
struct Stitched {
    static constexpr std::size_t fewest = 3;
    static constexpr std::size_t most = 5;
    static constexpr float ring_radius = 52;
    static constexpr float silk_length = 78;
    /// None of these teleports or flies, which would whip the others about with no warning.
    static constexpr std::array kinds{MonsterKind::spider,  MonsterKind::large,   MonsterKind::spitter,
                                      MonsterKind::marcher, MonsterKind::weaver,  MonsterKind::drifter,
                                      MonsterKind::stunner, MonsterKind::stalker, MonsterKind::wisp};

    /// The knot begins in the middle, and the silk runs from it through each member and back.
    static void born(Self self) {
        Random& random = self.world.random;
        const std::size_t count = fewest + random.below(most - fewest + 1);
        auto pool = kinds;
        MonsterId previous = self.id();
        for (std::size_t i = 0; i < count; ++i) {
            std::swap(pool[i], pool[i + random.below(pool.size() - i)]);
            const Vec2 offset =
                direction(tau * static_cast<float>(i) / static_cast<float>(count)) * ring_radius;
            const Self member = spawn_monster(self.world, pool[i], self.position() + offset, self.events);
            add_chain(*self.other(previous), member, silk_length);
            previous = member.id();
        }
        add_chain(*self.other(previous), self, silk_length);
    }

    /// It comes undone with either of its neighbours.
    static void act(Self self) {
        const auto holds = [id = self.id()](const Chain& chain) {
            return chain.from == id || chain.to == id;
        };
        if (std::ranges::count_if(self.world.scene.chains, holds) < 2) {
            self.vanish();
        }
    }

    bool operator==(const Stitched&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::stitched>) {
    return minded<Stitched>();
}

} // namespace buckshot::sim
