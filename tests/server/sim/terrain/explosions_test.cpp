#include "server/sim/hazards/explosions.hpp"
#include "server/sim/hazards/tile_reactions.hpp"
#include "server/sim/terrain/levels.hpp"
#include "tests/server/sim/terrain/ground.hpp"

namespace buckshot::sim {
namespace {

struct KegsAndGas : testing::TestWithParam<Tile>, Meadow {};
INSTANTIATE_TEST_SUITE_P(Explosives, KegsAndGas, testing::Values(Tile::keg, Tile::gas),
                         [](const auto& each) { return std::string(def(each.param).id); });

TEST_P(KegsAndGas, AShotSetsOffAChainThatKillsForTheShooter) {
    for (const int x : {3, 5, 7, 9, 16}) {
        build({x, 0}, GetParam());
    }
    add_target(EntityType::spider, {400, 40});
    add_target(EntityType::spider, {400, 300});
    fire_one_pellet();
    wait(2s);
    EXPECT_EQ(count(EventKind::explosion), 4);
    EXPECT_EQ(tile({9, 0}), Tile::ash);
    EXPECT_EQ(tile({16, 0}), GetParam());
    EXPECT_EQ(living(EntityType::spider), 1);
    EXPECT_EQ(player().kills, 1U);
}

TEST_P(KegsAndGas, BreakWhatIsBreakableAndLeaveWhatIsSolid) {
    build({3, 0}, GetParam());
    build({3, 1}, Tile::bones);
    build({3, -1}, Tile::wall);
    build({4, 0}, Tile::pit);
    build({3, 7}, Tile::bones);
    fire_one_pellet();
    EXPECT_EQ(tile({3, 1}), Tile::rubble);
    EXPECT_EQ(tile({3, -1}), Tile::wall);
    EXPECT_EQ(tile({4, 0}), Tile::pit);
    EXPECT_EQ(tile({3, 7}), Tile::bones);
}

TEST_P(KegsAndGas, ThrowAPlayerAndNeverHurtThem) {
    build({1, 0}, GetParam());
    fire_one_pellet();
    wait(1s);
    EXPECT_LT(position().x, centre.x - 40);
    EXPECT_EQ(player().hp, tuning::player_hp);
}

TEST_P(KegsAndGas, DoNotThrowAPlayerThroughAWallOrIntoAGap) {
    for (const Tile behind : {Tile::wall, Tile::pit}) {
        position() = centre;
        build({-1, -3}, {-1, 3}, behind);
        change({1, 0}, GetParam());
        fire_one_pellet();
        wait(1s);
        EXPECT_NEAR(position().x, centre.x - 6, 0.1);
    }
}

TEST_P(KegsAndGas, AreSetOffByFire) {
    build({5, 0}, {8, 0}, Tile::fence);
    build({9, 0}, GetParam());
    ignite_tile(world, tile_pos({5, 0}), player().id);
    wait(4s);
    EXPECT_EQ(count(EventKind::explosion), 1);
}

TEST_P(KegsAndGas, AreRestockedExceptUnderAPlayer) {
    build({0, 0}, GetParam());
    build({9, 0}, GetParam());
    change({0, 0}, Tile::ash);
    change({9, 0}, Tile::ash);
    restock_level(world);
    EXPECT_EQ(tile({0, 0}), Tile::ash);
    EXPECT_EQ(tile({9, 0}), GetParam());
}

struct Bell : testing::Test, Meadow {
    Bell() { build({0, -2}, Tile::bell); }

    void ring() {
        damage_tile(world, tile_pos({0, -2}), 1, player().id);
        wait(100ms);
    }
};

TEST_F(Bell, AShotStunsAllThatHearItAndItMustRestBeforeItRingsAgain) {
    add(EntityType::spider, {300, 0});
    add(EntityType::spider, {900, 0});
    intents[0].aim = Angle::toward({0, -1});
    fire_one_pellet();
    EXPECT_EQ(count(EventKind::bell), 1);
    EXPECT_GT(status().stun_left, 0);
    const std::vector<Vec2> before = entities().position;
    fire_one_pellet();
    wait(1s);
    EXPECT_EQ(count(EventKind::bell), 1);
    EXPECT_EQ(entities().position[0], before[0]);
    EXPECT_GT(distance(entities().position[1], before[1]), 50);

    wait_until([&] { return entities().position[0] != before[0]; });
    entities() = {};
    wait_until([this] { return tile({0, -2}) == Tile::bell; });
    ring();
    EXPECT_EQ(count(EventKind::bell), 2);
}

TEST_F(Bell, ADazedMonsterDoesNotBite) {
    add(EntityType::spider, {10, 0});
    ring();
    EXPECT_EQ(damage_in(2s), 0);
    EXPECT_GT(damage_in(4s), 0);
}

TEST_F(Bell, AMonstersShotDoesNotRingIt) {
    add(EntityType::venom, {-100, -80});
    entities().velocity.back() = {150, 0};
    wait(1s);
    EXPECT_EQ(living(EntityType::venom), 0);
    EXPECT_EQ(count(EventKind::bell), 0);
}

TEST_F(Bell, StopsAStragglerToo) {
    add(EntityType::spider, {400, 0});
    first(EntityType::spider).status().set(EntityFlag::straggler);
    ring();
    const Vec2 before = offset_of(EntityType::spider);
    wait(1s);
    EXPECT_EQ(offset_of(EntityType::spider), before);
}

TEST_F(Bell, ADartThatWasStunnedInFlightFliesOnAfterwards) {
    add(EntityType::dart, {300, 0});
    wait_for(EntityType::dart, Pose::attacking);
    ring();
    wait_until([this] { return !first(EntityType::dart).status().has(EntityFlag::dazed); });
    EXPECT_GT(damage_in(1s), 0);
}

} // namespace
} // namespace buckshot::sim
