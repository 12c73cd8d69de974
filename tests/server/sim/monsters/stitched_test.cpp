#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <set>

namespace buckshot::sim {
namespace {

using enum MonsterKind;

TEST(Stitched, TiesThreeToFiveMonstersOfOtherKinds) {
    std::set<std::size_t> sizes;
    for (Seed seed = 0; seed < 20; ++seed) {
        Arena arena({.seed = seed});
        arena.add(stitched, {500, 0});
        const Monsters& monsters = arena.monsters();
        sizes.insert(monsters.size() - 1);
        EXPECT_EQ(std::set(monsters.kind.begin(), monsters.kind.end()).size(), monsters.size());
        EXPECT_EQ(std::ranges::count(monsters.guise, 0, &Guise::link), 0);
    }
    EXPECT_EQ(sizes, (std::set<std::size_t>{3, 4, 5}));
}

TEST(Stitched, EachPullsItsOwnWayAndTheSilkHolds) {
    Arena arena({.match = {.practice = true}});
    arena.add(stitched, {900, 0});
    arena.wait(3s);
    const Self knot = arena.first(stitched);
    float longest = 0;
    float widest_quarrel = 0;
    for (const Chain& chain : arena.world.scene.chains) {
        const Self from = *knot.other(chain.from);
        const Self to = *knot.other(chain.to);
        longest = std::max(longest, distance(from.position(), to.position()));
        if (from.kind() != stitched && to.kind() != stitched) {
            widest_quarrel = std::max(widest_quarrel, distance(from.velocity(), to.velocity()));
        }
    }
    EXPECT_NEAR(longest, 78, 6);
    EXPECT_GT(widest_quarrel, 20);
}

TEST(Stitched, AMemberIsFreedWhenItsNeighboursDie) {
    Arena arena;
    arena.add(stitched, {900, 0});
    const Self knot = arena.first(stitched);
    const MonsterId middle = knot.id() + 2;
    const auto chains_on_it = [&] {
        return std::ranges::count(arena.world.scene.chains, middle, &Chain::from) +
               std::ranges::count(arena.world.scene.chains, middle, &Chain::to);
    };
    const auto kill = [&](MonsterId id) {
        slay(*knot.other(id), {});
        arena.wait(50ms);
    };
    EXPECT_EQ(chains_on_it(), 2);
    kill(middle - 1);
    EXPECT_EQ(chains_on_it(), 1);
    EXPECT_EQ(arena.living(stitched), 0);
    kill(middle + 1);
    EXPECT_EQ(chains_on_it(), 0);
    EXPECT_EQ(knot.other(middle)->guise().link, 0);
}

} // namespace
} // namespace buckshot::sim
