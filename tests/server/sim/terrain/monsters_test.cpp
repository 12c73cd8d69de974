#include "server/sim/entities/pickup.hpp"
#include "tests/server/sim/terrain/ground.hpp"

#include <set>

namespace buckshot::sim {
namespace {

struct MonstersAmongWalls : testing::Test, Meadow {
    MonstersAmongWalls() { world.settings.practice = true; }

    bool is_anyone_climbing() {
        return std::ranges::any_of(entities().status,
                                   [](const EntityStatus& each) { return each.has(EntityFlag::climbing); });
    }
};

TEST_F(MonstersAmongWalls, ACrowdPoursThroughANearbyGap) {
    build({4, -27}, {4, 27}, Tile::wall);
    build({4, 2}, {4, 3}, Tile::grass);
    TileRect{{8, -1}, {15, 3}}.for_each(
        [this](TilePos offset) { add(EntityType::spider, tile_pos(offset).centre() - centre); });
    position().x -= 200;
    std::set<EntityId> climbers;
    const double seconds = wait_until([&] {
        for (const EntityRef spider : all(EntityType::spider)) {
            if (spider.status().has(EntityFlag::climbing) &&
                tile(TilePos::at(spider.position()) - tile_pos({})) == Tile::wall) {
                climbers.insert(spider.id());
            }
        }
        return std::ranges::all_of(entities().position, [](Vec2 each) { return each.x < centre.x + 140; });
    });
    EXPECT_LT(seconds, 20);
    EXPECT_EQ(climbers.size(), 0U);
}

TEST_F(MonstersAmongWalls, ASpiderClimbsSlowlyWhenTheWayRoundIsLong) {
    const auto seconds_to_bite = [](Tile tile) {
        Meadow meadow;
        meadow.build({3, -27}, {3, 27}, tile);
        meadow.add(EntityType::spider, {300, 0});
        const double seconds = meadow.wait_until([&] { return meadow.player().hp < tuning::player_hp; });
        EXPECT_EQ(meadow.tile({3, 0}), tile);
        EXPECT_FALSE(meadow.first(EntityType::spider).status().has(EntityFlag::climbing));
        return seconds;
    };
    for (const Tile tile : {Tile::wall, Tile::hedge, Tile::pit}) {
        EXPECT_NEAR(seconds_to_bite(tile) - seconds_to_bite(Tile::grass), 2.25, 1) << def(tile).id;
    }
}

TEST_F(MonstersAmongWalls, ASpiderOnTopOfAWallCanBeShot) {
    build({3, -27}, {3, 27}, Tile::wall);
    add(EntityType::spider, {300, 0});
    wait_until([this] { return offset_of(EntityType::spider).x < 120; });
    EXPECT_TRUE(is_anyone_climbing());
    fire_times(1);
    wait(300ms);
    EXPECT_EQ(player().kills, 1U);
}

TEST_F(MonstersAmongWalls, ALargeSpiderSmashesThroughAHedgeWithoutClimbing) {
    build({3, -27}, {3, 27}, Tile::hedge);
    add(EntityType::large, {300, 0});
    wait_until([this] { return is_anyone_climbing() || length(offset_of(EntityType::large)) < 40; });
    EXPECT_FALSE(is_anyone_climbing());
    EXPECT_FALSE(world.terrain.changes().empty());
}

TEST_F(MonstersAmongWalls, FliersTakeTheSamePathAsOnOpenGround) {
    for (const EntityType type : {EntityType::drifter, EntityType::dart, EntityType::wisp}) {
        const auto position_over = [type](Tile tile) {
            Meadow meadow;
            meadow.build({3, -9}, {11, 9}, tile);
            meadow.add(type, {520, 0});
            meadow.wait(2s);
            return meadow.first(type).position();
        };
        EXPECT_EQ(position_over(Tile::wall), position_over(Tile::grass)) << def(type).id;
        EXPECT_EQ(position_over(Tile::pit), position_over(Tile::grass)) << def(type).id;
    }
}

TEST_F(MonstersAmongWalls, EveryAttackerReachesAWalledInPlayer) {
    using enum EntityType;
    for (const EntityType type :
         {spider, large, spiderling, spitter, marcher, dart, stunner, wisp, blinker, stalker, negative}) {
        for (const Tile tile : {Tile::wall, Tile::hedge, Tile::pit}) {
            for (const Vec2 from : {Vec2{300, 0}, Vec2{-220, -220}}) {
                SCOPED_TRACE(testing::Message() << def(type).id << ", " << def(tile).id << ", " << from.x);
                Meadow meadow;
                meadow.build_ring(2, tile);
                meadow.add(type, from);
                EXPECT_LT(meadow.wait_until([&] {
                    return meadow.player().hp < tuning::player_hp || meadow.count(EventKind::stunned) > 0;
                }),
                          30);
            }
        }
    }
}

TEST_F(MonstersAmongWalls, ASpitterWalksRoundCoverBeforeItSpits) {
    build({3, -2}, {3, 2}, Tile::wall);
    add(EntityType::spitter, {260, 0});
    wait_for(EntityType::spitter, Pose::windup);
    EXPECT_FALSE(cast_ray(world.terrain, position(), first(EntityType::spitter).position()));
}

TEST_F(MonstersAmongWalls, ABlinkerNeverLandsInAWall) {
    build({4, -3}, {7, 3}, Tile::rock);
    add(EntityType::blinker, {400, 0});
    wait_until([this] { return count(EventKind::teleport) > 0; });
    EXPECT_TRUE(is_clear(world.terrain, first(EntityType::blinker).position()));
}

TEST_F(MonstersAmongWalls, AWeaverCrossesWallsToLayItsCircleOfWebs) {
    build({5, -27}, {5, 27}, Tile::wall);
    add(EntityType::weaver, {400, 0});
    wait(15s);
    const auto is_west = [](EntityRef web) { return web.position().x < centre.x + 180; };
    EXPECT_TRUE(std::ranges::any_of(all(EntityType::web), is_west));
    EXPECT_FALSE(std::ranges::all_of(all(EntityType::web), is_west));
}

TEST_F(MonstersAmongWalls, AStitchedRingIsNotHeldBackByItsKnot) {
    for (Seed seed = 1; seed <= 4; ++seed) {
        Meadow meadow;
        meadow.world.random = {seed};
        meadow.world.settings.practice = true;
        meadow.build({8, -27}, {8, 27}, Tile::wall);
        meadow.add(EntityType::stitched, {440, 0});
        meadow.wait_until([&] { return meadow.offset_of(EntityType::stitched).x < 280; });
    }
}

TEST_F(MonstersAmongWalls, ASinkholePullsNobodyThroughAWall) {
    build({3, -9}, {3, 9}, Tile::wall);
    add(EntityType::sinkhole, {240, 0});
    add_dummy({0, 60});
    wait(6s);
    EXPECT_NEAR(position().x, centre.x + 100 - tuning::player_radius, 0.1);
    EXPECT_NEAR(first(EntityType::large).position().x, centre.x + 100 - Collider::max_radius, 0.1);
}

TEST_F(MonstersAmongWalls, AStragglerFindsItsWayRound) {
    build({6, -4}, {6, 4}, Tile::wall);
    add(EntityType::spitter, {600, 0});
    first(EntityType::spitter).status().set(EntityFlag::straggler);
    EXPECT_LT(wait_until([this] { return offset_of(EntityType::spitter).x < 200; }), 5);
}

TEST_F(MonstersAmongWalls, ACoinFliesToAPlayerOverAWall) {
    build({1, -9}, {1, 9}, Tile::wall);
    status().build.upgrades[Upgrade::magnet] = 2;
    drop_item(world, Item::coin, centre + Vec2{75, 0}, events);
    wait(2s);
    EXPECT_GT(player().coins, 0);
}

TEST_F(MonstersAmongWalls, NothingIsDroppedIntoAPocketOfRubble) {
    build({4, -2}, {8, 2}, Tile::bones);
    change({6, 0}, Tile::rubble);
    change({6, 1}, Tile::rubble);
    change({4, -2}, Tile::rubble);
    drop_item(world, Item::boots, tile_pos({6, 0}).centre(), events);
    EXPECT_FALSE(
        (TileRect{tile_pos({5, -1}), tile_pos({7, 1})}.contains(TilePos::at(entities().position[0]))));
    EXPECT_TRUE(is_clear(world.terrain, entities().position[0], collider_of(def(EntityType::pickup))));
    drop_item(world, Item::boots, tile_pos({4, -2}).centre(), events);
    EXPECT_EQ(entities().position[1], tile_pos({4, -2}).centre());
}

TEST(RabbitAmongWalls, KeepsUpPastWallsGapsAndLoneTrees) {
    for (const auto& [tile, half_length] : {std::pair{Tile::wall, 27}, std::pair{Tile::pit, 27},
                                            std::pair{Tile::hedge, 2}, std::pair{Tile::trunk, 0}}) {
        Meadow meadow;
        meadow.build({3, -half_length}, {3, half_length}, tile);
        meadow.add(EntityType::companion, {300, 0});
        meadow.wait(4s);
        EXPECT_LT(length(meadow.offset_of(EntityType::companion)), 100) << def(tile).id;
        EXPECT_EQ(meadow.count(EventKind::teleport), half_length == 27 ? 1 : 0) << def(tile).id;
    }
}

TEST(RabbitAmongWalls, FollowsHerLeaderWhileAnotherPlayerIsNearer) {
    for (const Tile between : {Tile::grass, Tile::wall}) {
        Meadow meadow(2);
        meadow.build({-5, -3}, {-5, 3}, between);
        meadow.position(1) = centre + Vec2{150, 0};
        meadow.add(EntityType::companion, {30, 0});
        meadow.tick();
        meadow.position() = centre + Vec2{-500, 0};
        meadow.wait(4s);
        EXPECT_LT(length(meadow.offset_of(EntityType::companion)), 100) << def(between).id;
    }
}

TEST(RabbitAmongWalls, HoldsHerFireWhileAWallIsInTheWay) {
    Meadow meadow;
    meadow.build({2, -9}, {2, 9}, Tile::wall);
    meadow.add(EntityType::companion, {0, 70});
    meadow.add_dummy({130, 70});
    meadow.wait(4s);
    EXPECT_EQ(meadow.count(EventKind::companion_shot), 0);
    meadow.build({2, -9}, {2, 9}, Tile::pit);
    meadow.wait(4s);
    EXPECT_GT(meadow.damage_to_dummy(), 0);
}

TEST(GhostAmongWalls, IsStoppedByAWallAndSwapsItsPlayerThere) {
    Meadow meadow;
    meadow.build({-2, -9}, {-2, 9}, Tile::wall);
    meadow.status().ghost = Ghost{centre};
    meadow.intents[0].move = {1, 0};
    meadow.wait(1s);
    meadow.intents[0] = {.swap = true};
    meadow.tick();
    EXPECT_NEAR(meadow.position().x, centre.x - 60 + tuning::player_radius, 0.1);
}

TEST(GhostAmongWalls, IsNotLeftOverAGapByASwapInTheMiddleOfADodge) {
    Meadow meadow;
    meadow.build({1, -9}, {1, 9}, Tile::pit);
    meadow.status().ghost = Ghost{centre + Vec2{-300, 0}};
    meadow.intents[0] = {.move = {1, 0}, .dodge = true};
    meadow.wait_until([&] { return meadow.position().x > centre.x + 30; });
    meadow.intents[0] = {.swap = true};
    meadow.tick();
    EXPECT_LT(meadow.position().x, centre.x - 300);
    EXPECT_EQ(who_is_in_a_wall(meadow.world), "");
}

} // namespace
} // namespace buckshot::sim
