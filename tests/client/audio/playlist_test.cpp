#include "client/audio/game/playlist.hpp"
#include "common/game/modes/campaign_defs.hpp"

#include <gtest/gtest.h>

namespace buckshot::audio {
namespace {

View campaign_in(CampaignPhase phase, std::vector<BossBar> bosses = {}) {
    return {.mode = Mode::campaign,
            .match_state = {.mode = CampaignState{.phase = phase}, .bosses = std::move(bosses)}};
}

TEST(Playlist, AModePlaysItsOwnTuneOrElseTheBattle) {
    EXPECT_EQ(tune_for({.mode = Mode::monkeys}), "monkeys");
    EXPECT_EQ(tune_for({.mode = Mode::classic}), "battle");
}

TEST(Playlist, TheCampaignsTuneStartsLateInTheArrivalAndLastsUntilAnEggHatches) {
    View arrival = campaign_in(CampaignPhase::arrival);
    arrival.match_state.campaign()->ticks_left = arrival_time;
    EXPECT_EQ(tune_for(arrival), std::nullopt);
    arrival.match_state.campaign()->ticks_left = to_ticks(500ms);
    EXPECT_EQ(tune_for(arrival), "campaign");
    EXPECT_EQ(tune_for(campaign_in(CampaignPhase::lull)), "campaign");
    EXPECT_EQ(tune_for(campaign_in(CampaignPhase::egg, {{.type = EntityType::egg}})), "campaign");
}

TEST(Playlist, EachBossHasItsOwnTune) {
    for (const EntityType boss : act_bosses) {
        EXPECT_EQ(tune_for(campaign_in(CampaignPhase::boss, {{.type = boss}})), def(boss).id);
    }
}

TEST(Playlist, TheQueenKeepsHerTuneWhoeverSheSummons) {
    EXPECT_EQ(tune_for(campaign_in(CampaignPhase::boss,
                                   {{.type = EntityType::queen}, {.type = EntityType::hydra}})),
              "queen");
}

TEST(Playlist, HordeChangesItsTuneForTheBroodmotherAndByDay) {
    View view{.mode = Mode::horde, .match_state = {.mode = HordeState{}}};
    EXPECT_EQ(tune_for(view), "battle");
    view.match_state.mode = HordeState{.dawned = true};
    EXPECT_EQ(tune_for(view), "campaign");
    view.match_state.bosses = {{.type = EntityType::broodmother}};
    EXPECT_EQ(tune_for(view), "hydra");
}

TEST(Playlist, AWinPlaysTheEndingAndALossNothing) {
    View view = campaign_in(CampaignPhase::boss, {{.type = EntityType::queen}});
    view.outcome = Outcome::won;
    EXPECT_EQ(tune_for(view), "ending");
    view.outcome = Outcome::lost;
    EXPECT_EQ(tune_for(view), std::nullopt);
}

} // namespace
} // namespace buckshot::audio
