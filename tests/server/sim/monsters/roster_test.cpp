#include "common/game/modes/campaign_defs.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

std::vector<EntityType> campaign_types() {
    std::vector<EntityType> types;
    for (const EntityDef& entity_def : entity_defs) {
        if (entity_def.first_wave > 0) {
            types.push_back(entity_def.type);
        }
    }
    return types;
}

/// One of every campaign monster in a ring, plus the companion, around players who move and shoot.
Arena all_types_arena(std::size_t players) {
    Arena arena({.match = {.practice = true}, .players = players});
    float radians = 0;
    for (const EntityType type : campaign_types()) {
        arena.add(type, direction(radians += 0.45F) * 300);
    }
    arena.add(companion, {40, 0});
    for (Intent& intent : arena.intents) {
        radians += 1;
        intent = {.move = direction(radians) * 0.2F, .aim = Angle::from_radians(radians), .fire = true};
    }
    return arena;
}

TEST(CampaignMonsters, ARunWithEveryTypeIsDeterministicAndSoIsItsCopy) {
    for (const std::size_t players : {1, tuning::max_players}) {
        Arena arena = all_types_arena(players);
        Arena twin = all_types_arena(players);
        arena.wait(2s);
        Arena copy = arena;
        arena.wait(4s);
        EXPECT_FALSE(arena.world == copy.world);
        copy.wait(4s);
        twin.wait(6s);
        EXPECT_TRUE(arena.world == copy.world);
        EXPECT_TRUE(arena.world == twin.world);
        EXPECT_EQ(arena.events, twin.events);
    }
}

TEST(CampaignMonsters, EveryTypeHandlesHavingNoTarget) {
    Arena arena = all_types_arena(1);
    arena.wait(1s);
    arena.player().away = true;
    arena.wait(2s);
    arena.world.players.clear();
    arena.wait(2s);
    for (const Vec2 position : arena.entities().position) {
        EXPECT_TRUE(tuning::world.contains(position));
    }
}

class Straggler : public testing::TestWithParam<EntityType> {};

TEST_P(Straggler, IsSoonKilledByAStationaryPlayer) {
    Arena arena({.match = {.practice = true}});
    arena.world.wave = last_campaign_wave;
    arena.add(GetParam(), {1000, 900});
    arena.wait(2s);
    for (EntityStatus& status : arena.entities().status) {
        status.set(EntityFlag::straggler);
        status.set(EntityFlag::front_shield, GetParam() == dart);
    }
    const double seconds = arena.wait_until([&] {
        for_each_entity(arena.world, arena.events, [&](EntityRef self) {
            if (self.def().damageable) {
                arena.intents[0].aim = Angle::toward(self.position() - centre);
                arena.intents[0].fire = distance(self.position(), centre) < 200;
            }
        });
        return count_of_class(arena.world, EntityClass::monster) == 0;
    });
    EXPECT_LT(seconds, 8);
    EXPECT_LE(arena.weapon().shots, 3U);
    EXPECT_EQ(MoveEnvironment{arena.world.state.force_fields}.force_at(centre + Vec2{900, 900}), Vec2{});
}

INSTANTIATE_TEST_SUITE_P(Monsters, Straggler, testing::ValuesIn(campaign_types()),
                         [](const auto& each) { return std::string(def(each.param).id); });

} // namespace
} // namespace buckshot::sim
