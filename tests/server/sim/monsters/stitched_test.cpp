#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <set>

namespace buckshot::sim {
namespace {

using enum EntityType;

TEST(Stitched, ChainsThreeToFiveMonstersOfDifferentTypes) {
    std::set<std::size_t> sizes;
    for (Seed seed = 0; seed < 20; ++seed) {
        Arena arena({.seed = seed});
        arena.add(stitched, {500, 0});
        const Entities& entities = arena.entities();
        sizes.insert(entities.size() - 1);
        EXPECT_EQ(std::set(entities.type.begin(), entities.type.end()).size(), entities.size());
        EXPECT_EQ(std::ranges::count(entities.status, 0, &EntityStatus::tether_id), 0);
    }
    EXPECT_EQ(sizes, (std::set<std::size_t>{3, 4, 5}));
}

TEST(Stitched, MembersSteerIndependentlyAndTheChainsHold) {
    Arena arena({.match = {.practice = true}});
    arena.add(stitched, {900, 0});
    arena.wait(3s);
    const EntityRef knot = arena.first(stitched);
    float longest = 0;
    float max_velocity_difference = 0;
    for (const Chain& chain : arena.world.state.chains) {
        const EntityRef from = *knot.other(chain.from);
        const EntityRef to = *knot.other(chain.to);
        longest = std::max(longest, distance(from.position(), to.position()));
        if (from.type() != stitched && to.type() != stitched) {
            max_velocity_difference =
                std::max(max_velocity_difference, distance(from.velocity(), to.velocity()));
        }
    }
    EXPECT_NEAR(longest, 78, 6);
    EXPECT_GT(max_velocity_difference, 20);
}

TEST(Stitched, AMemberIsFreedWhenItsNeighboursDie) {
    Arena arena;
    arena.add(stitched, {900, 0});
    const EntityRef knot = arena.first(stitched);
    const EntityId middle = knot.id() + 2;
    const auto chains_on_it = [&] {
        return std::ranges::count(arena.world.state.chains, middle, &Chain::from) +
               std::ranges::count(arena.world.state.chains, middle, &Chain::to);
    };
    const auto kill = [&](EntityId id) {
        kill_entity(*knot.other(id), {});
        arena.wait(50ms);
    };
    EXPECT_EQ(chains_on_it(), 2);
    kill(middle - 1);
    EXPECT_EQ(chains_on_it(), 1);
    EXPECT_EQ(arena.living(stitched), 0);
    kill(middle + 1);
    EXPECT_EQ(chains_on_it(), 0);
    EXPECT_EQ(knot.other(middle)->status().tether_id, 0);
}

} // namespace
} // namespace buckshot::sim
