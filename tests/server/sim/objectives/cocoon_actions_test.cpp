// What a player can do from inside a cocoon.

#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

/// The first player is in a cocoon, and the second is too far away to help.
Arena cocooned_in(Mode mode) {
    Arena arena({.match = {.mode = mode, .first_wave = 2, .population = 1}, .players = 2});
    if (CampaignState* const campaign = arena.world.match_state.campaign()) {
        campaign->phase = CampaignPhase::egg; // The director does nothing in this phase.
    }
    arena.position(0) = centre;
    arena.position(1) = {100, 100};
    arena.add_target(EntityType::spider, {-900, 900}); // Horde's whole population.
    damage_player(arena.world, arena.player(), 10'000, {1, 0}, FoeAttack{}, arena.events);
    return arena;
}

TEST(CocoonActions, StrugglingHalvesTheTimeInTheCampaignAndHordeButNotInClassic) {
    constexpr double full_time = static_cast<double>(tuning::cocoon_time) / ticks_per_second;
    for (const Mode mode : {Mode::campaign, Mode::horde, Mode::classic}) {
        Arena arena = cocooned_in(mode);
        arena.intents[0].move = {1, 0};
        EXPECT_NEAR(arena.wait_until([&] { return arena.player().alive(); }),
                    mode == Mode::classic ? full_time : full_time / 2, one_tick)
            << def(mode).id;
        EXPECT_EQ(arena.position(), centre);
        EXPECT_EQ(arena.player().hp, tuning::freed_hp);
        EXPECT_FALSE(arena.player().struggling);
    }
}

TEST(CocoonActions, AStruggleLastsOnlyWhileThePlayerMoves) {
    Arena arena = cocooned_in(Mode::campaign);
    arena.intents[0].move = {0, 1};
    arena.wait(1s);
    EXPECT_TRUE(arena.player().struggling);
    arena.intents[0].move = {};
    arena.wait(1s);
    EXPECT_FALSE(arena.player().struggling);
    EXPECT_EQ(arena.player().cocoon_left, tuning::cocoon_time - to_ticks(3s));
}

TEST(CocoonActions, FiringMarksTheMonsterNearestTheAimOnceASecondButNotInClassic) {
    for (const Mode mode : {Mode::campaign, Mode::horde, Mode::classic}) {
        Arena arena = cocooned_in(mode);
        arena.add_target(EntityType::spitter, {200, 60});
        arena.add_target(EntityType::large, {400, 10});
        arena.intents[0].fire = true;
        arena.wait(2500ms);
        EXPECT_EQ(arena.count(EventKind::shot), 0);
        std::erase_if(arena.events, [](const Event& event) { return event.kind != EventKind::marked; });
        EXPECT_EQ(arena.events.size(), mode == Mode::classic ? 0U : 3U) << def(mode).id;
        for (const Event& mark : arena.events) {
            EXPECT_EQ(mark.entity, arena.first(EntityType::large).id());
            EXPECT_EQ(mark.player, arena.player().id);
        }
    }
}

TEST(CocoonActions, NothingIsMarkedThatIsHarmlessBehindOrOutOfSight) {
    Arena arena = cocooned_in(Mode::campaign);
    arena.add_target(EntityType::pickup, {300, 0});
    arena.add_target(EntityType::large, {-200, 0});
    arena.add_target(EntityType::large, {900, 0});
    arena.intents[0].fire = true;
    arena.wait(500ms);
    EXPECT_EQ(arena.count(EventKind::marked), 0);
    arena.add_target(EntityType::large, {500, 0});
    arena.tick();
    EXPECT_EQ(arena.count(EventKind::marked), 1) << "a miss starts no cooldown";
}

TEST(CocoonActions, AFreePlayerNeitherStrugglesNorMarks) {
    Arena arena = cocooned_in(Mode::campaign);
    arena.add_target(EntityType::large, {-500, -1000});
    arena.intents[1] = {.move = {1, 0}, .fire = true};
    arena.wait(200ms);
    EXPECT_FALSE(arena.player(1).struggling);
    EXPECT_EQ(arena.count(EventKind::marked), 0);
}

} // namespace
} // namespace buckshot::sim
