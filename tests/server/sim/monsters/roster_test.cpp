#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum MonsterKind;

std::vector<MonsterKind> campaign_kinds() {
    std::vector<MonsterKind> kinds;
    for (const MonsterTraits& row : monster_kinds) {
        if (row.debut > 0) {
            kinds.push_back(row.kind);
        }
    }
    return kinds;
}

/// Every kind in a ring, and the rabbit, round players who run and shoot.
Arena menagerie(std::size_t players) {
    Arena arena({.match = {.practice = true}, .players = players});
    float turn = 0;
    for (const MonsterKind kind : campaign_kinds()) {
        arena.add(kind, direction(turn += 0.45F) * 300);
    }
    arena.add(rabbit, {40, 0});
    for (Intent& intent : arena.intents) {
        turn += 1;
        intent = {.move = direction(turn) * 0.2F, .aim = Angle::from_radians(turn), .fire = true};
    }
    return arena;
}

TEST(Roster, ARunOfEveryKindRepeatsAndACopyGoesOnAlike) {
    for (const std::size_t players : {1, rules::max_players}) {
        Arena arena = menagerie(players);
        Arena twin = menagerie(players);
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

TEST(Roster, EveryKindCopesWithNobodyToHunt) {
    Arena arena = menagerie(1);
    arena.wait(1s);
    arena.player().away = true;
    arena.wait(2s);
    arena.world.players.clear();
    arena.wait(2s);
    for (const Vec2 position : arena.monsters().position) {
        EXPECT_TRUE(rules::world.contains(position));
    }
}

class Straggler : public testing::TestWithParam<MonsterKind> {};

TEST_P(Straggler, IsSoonFinishedByAPlayerWhoStaysPut) {
    Arena arena({.match = {.practice = true}});
    arena.world.wave = last_campaign_wave;
    arena.add(GetParam(), {1000, 900});
    arena.wait(2s);
    for (Guise& guise : arena.monsters().guise) {
        guise.set(Mark::straggler);
        guise.set(Mark::front_shield, GetParam() == dart);
    }
    const double seconds = arena.wait_until([&] {
        for_each_monster(arena.world, arena.events, [&](Self self) {
            if (self.traits().hurtable) {
                arena.intents[0].aim = Angle::toward(self.position() - centre);
                arena.intents[0].fire = distance(self.position(), centre) < 200;
            }
        });
        return count_of_role(arena.world, Role::monster) == 0;
    });
    EXPECT_LT(seconds, 8);
    EXPECT_LE(arena.gun().shots, 3U);
    EXPECT_EQ(Surroundings{arena.world.scene.fields}.pull_at(centre + Vec2{900, 900}), Vec2{});
}

INSTANTIATE_TEST_SUITE_P(Monsters, Straggler, testing::ValuesIn(campaign_kinds()),
                         [](const auto& each) { return std::string(traits(each.param).id); });

} // namespace
} // namespace buckshot::sim
