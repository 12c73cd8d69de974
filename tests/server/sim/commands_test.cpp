#include "tests/server/sim/campaign.hpp"

#include <gtest/gtest.h>

namespace buckshot::sim {
namespace {

TEST(Commands, AddSetAwayAndRemoveAPlayer) {
    Arena arena;
    arena.commands = {AddPlayer{PlayerId{5}}, SetAway{PlayerId{5}, true}};
    arena.tick();
    ASSERT_EQ(arena.world.players.size(), 2U);
    EXPECT_EQ(arena.player(1).life_state(), LifeState::away);
    EXPECT_EQ(arena.count(EventKind::arrived), 1);

    arena.commands = {SetAway{PlayerId{5}, false}, RemovePlayer{PlayerId{1}}};
    arena.tick();
    ASSERT_EQ(arena.world.players.size(), 1U);
    EXPECT_EQ(arena.player().id, PlayerId{5});
    EXPECT_TRUE(arena.player().alive());
}

TEST(Commands, InvalidCommandsChangeNothing) {
    constexpr PlayerId unknown_id{9};
    Arena arena;
    Arena untouched = arena;
    arena.commands = {AddPlayer{PlayerId{1}},    RemovePlayer{unknown_id},   SetAway{unknown_id, true},
                      RestorePlayer{unknown_id}, RestorePlayer{PlayerId{1}}, Purchase{unknown_id},
                      Purchase{PlayerId{1}}};
    arena.tick();
    untouched.tick();
    EXPECT_TRUE(arena.world == untouched.world);
}

TEST(Appearances, AreNeverReadByTheSimulation) {
    for (int wave = waves_per_act - 1; wave <= last_campaign_wave;
         wave += wave % waves_per_act == 0 ? waves_per_act - 1 : 1) {
        Campaign run({.wave = wave});
        run.intents[0].fire = true;
        Campaign overwritten = run;
        for (Ticks left = to_ticks(20s); left > 0; --left) {
            std::ranges::fill(overwritten.entities().appearance,
                              Appearance{{1, 1, 1, Pose::fading, 255}, 200});
            run.tick();
            overwritten.tick();
        }
        EXPECT_EQ(state_hash(run.world), state_hash(overwritten.world)) << "wave " << wave;
        EXPECT_TRUE(run.entities().appearance == overwritten.entities().appearance) << "wave " << wave;
    }
}

} // namespace
} // namespace buckshot::sim
