#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <set>

namespace buckshot::sim {
namespace {

using enum EntityType;

/// Kills a negative that has `neighbours` others beside it, and returns how many children it spawned.
int children_spawned(int neighbours, Seed seed) {
    Arena arena({.seed = seed});
    for (int i = 0; i <= neighbours; ++i) {
        spawn(arena.world, negative, {500, 500}, Entrance::preplaced, arena.events);
    }
    damage_entity(arena.first(negative), {});
    return arena.living(negative) - neighbours;
}

TEST(Negative, IsAttractedToPelletsAndSlightlyAgainstTheirDirection) {
    Arena control;
    Arena shot_at;
    shot_at.world.state.pellets.push_back(
        {.position = centre + Vec2{600, 100}, .direction = {1, 0}, .range = 200});
    for (Arena* const arena : {&control, &shot_at}) {
        arena->add(negative, {600, 0});
        arena->tick();
    }
    const Vec2 attraction = shot_at.first(negative).velocity() - control.first(negative).velocity();
    EXPECT_GT(attraction.y, 20);
    EXPECT_LT(attraction.x, -5);
    EXPECT_LT(-attraction.x, attraction.y);
}

TEST(Negative, DiesChildlessWhenItsTimerEnds) {
    Arena arena({.match = {.practice = true}});
    arena.add(negative, {600, 0});
    EXPECT_NEAR(arena.wait_until([&] { return arena.living(negative) == 0; }), 14, one_tick);
    EXPECT_EQ(arena.count(EventKind::spawn), 0);
}

TEST(Negative, SpawnsMoreChildrenWhenFewerNegativesAreNear) {
    const auto mean_children = [](int neighbours) {
        int sum = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            sum += children_spawned(neighbours, seed);
        }
        return sum / 40.0;
    };
    EXPECT_NEAR(mean_children(0), 2.25, 0.4);
    EXPECT_NEAR(mean_children(4), 1, 0.4);
    EXPECT_EQ(mean_children(7), 0);
}

TEST(Negative, ChildrenHaveShorterUnevenTimersAndAColourNearTheirParents) {
    Arena arena({.match = {.practice = true}});
    for (const float y : {-600.0F, -200.0F, 200.0F, 600.0F}) {
        arena.add(negative, {600, y});
    }
    std::set<int> hues;
    for (const EntityRef parent : arena.all(negative)) {
        const EntityId last_before = arena.world.last_entity_id;
        damage_entity(parent, {});
        for (const EntityRef child : arena.all(negative)) {
            if (child.id() > last_before) {
                hues.insert(
                    static_cast<std::int8_t>(appearance_of(child).variant - appearance_of(parent).variant));
            }
        }
    }
    const int children = arena.living(negative);
    ASSERT_GE(children, 4);
    EXPECT_GT(hues.size(), 1U);
    EXPECT_GE(*hues.begin(), -14);
    EXPECT_LE(*hues.rbegin(), 14);
    const double first_death = arena.wait_until([&] { return arena.living(negative) < children; });
    const double spread = arena.wait_until([&] { return arena.living(negative) == 0; });
    EXPECT_GT(spread, 0.3);
    EXPECT_LT(first_death + spread, 11);
}

TEST(Negative, AllDescendantsDieOutUnderConstantFire) {
    for (const Seed seed : {1, 2, 3}) {
        Arena arena({.match = {.practice = true}, .seed = seed});
        arena.world.base_stats.capacity = PlayerStats::max_capacity;
        arena.intents[0].fire = true;
        for (const float y : {-100.0F, 0.0F, 100.0F}) {
            arena.add(negative, {200, y});
        }
        const double seconds = arena.wait_until([&] {
            const bool extinct = arena.living(negative) == 0;
            arena.intents[0].aim = extinct ? Angle{} : Angle::toward(arena.offset_of(negative));
            return extinct;
        });
        EXPECT_GT(arena.count(EventKind::spawn), 6);
        EXPECT_LT(seconds, 37);
    }
}

} // namespace
} // namespace buckshot::sim
