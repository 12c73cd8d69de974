#include "client/audio/game/playlist.hpp"

#include <gtest/gtest.h>

namespace buckshot::audio {
namespace {

View campaign_in(Stage stage, std::vector<BossBar> bosses = {}) {
    return {.mode = Mode::campaign, .situation = {.stage = stage, .bosses = std::move(bosses)}};
}

TEST(Playlist, AModePlaysItsOwnTuneOrElseTheBattle) {
    EXPECT_EQ(tune_for({.mode = Mode::monkeys}), "monkeys");
    EXPECT_EQ(tune_for({.mode = Mode::classic}), "battle");
}

TEST(Playlist, TheCampaignsTuneStartsLateInTheArrivalAndLastsUntilAnEggHatches) {
    View arrival = campaign_in(Stage::arrival);
    arrival.situation.ticks_left = arrival_time;
    EXPECT_EQ(tune_for(arrival), std::nullopt);
    arrival.situation.ticks_left = to_ticks(500ms);
    EXPECT_EQ(tune_for(arrival), "campaign");
    EXPECT_EQ(tune_for(campaign_in(Stage::lull)), "campaign");
    EXPECT_EQ(tune_for(campaign_in(Stage::egg, {{.kind = MonsterKind::egg}})), "campaign");
}

TEST(Playlist, EachBossHasItsOwnTune) {
    for (const MonsterKind boss : act_bosses) {
        EXPECT_EQ(tune_for(campaign_in(Stage::boss, {{.kind = boss}})), traits(boss).id);
    }
}

TEST(Playlist, TheQueenKeepsHerTuneWhoeverSheSummons) {
    EXPECT_EQ(
        tune_for(campaign_in(Stage::boss, {{.kind = MonsterKind::queen}, {.kind = MonsterKind::hydra}})),
        "queen");
}

TEST(Playlist, AWinPlaysTheEndingAndALossNothing) {
    View view = campaign_in(Stage::boss, {{.kind = MonsterKind::queen}});
    view.outcome = Outcome::won;
    EXPECT_EQ(tune_for(view), "ending");
    view.outcome = Outcome::lost;
    EXPECT_EQ(tune_for(view), std::nullopt);
}

} // namespace
} // namespace buckshot::audio
