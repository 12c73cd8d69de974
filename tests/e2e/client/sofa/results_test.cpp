// What several players at one machine see during a run and at its end, and what the journal makes of it.

#include "client/screens/journal/figures.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

namespace buckshot::app {
namespace {

struct SofaRunEnd : CoOp {
    /// Joins a server whose world the test can change.
    void join(std::size_t players, int bots = 0) {
        serve_dedicated({.mode = Mode::classic, .bots = bots});
        client.app->sessions().roster().rename(1, "Bartholomew Jr02");
        client.restart({"--connect", address(), "--start", "--local-players", std::to_string(players)});
        client.wait_for_play();
        client.fill_sofa(players);
    }

    /// Each local player falls to a different foe.
    void lose() {
        constexpr PerLocalPlayer<EntityType> foes{EntityType::spider, EntityType::gravitron,
                                                  EntityType::spitter, EntityType::spider};
        sim::World& world = this->world();
        Events ignored;
        for (sim::Player& player : world.players) {
            const EntityType foe = foes[client.game_client().local_index(player.id).value_or(0)];
            player.protection_left = 0;
            sim::damage_player(world, player, 10'000, {1, 0}, FoeAttack{foe, foe}, ignored);
        }
        client.wait_for_game_over();
    }

    [[nodiscard]] const RunStats& stats(LocalIndex index) const {
        return client.view().local_at(index)->record.value().latest.stats;
    }
};

TEST_F(SofaRunEnd, EachPlayerHasTheirOwnResultsAndSummary) {
    join(4);
    client.extra_pad(2).pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    client.wait(1s);
    lose();
    ASSERT_GT(stats(2)[Stat::shots], 0U);
    EXPECT_TRUE(client.shows("KILLED BY THE GRAVITRON KILLS 0 ACCURACY – DAMAGE 0 FREED 0"));
    EXPECT_TRUE(client.shows(fmt::format("KILLED BY A SPITTER KILLS {} ACCURACY {}", stats(2)[Stat::kills],
                                         format_accuracy(stats(2)[Stat::hits], stats(2)[Stat::shots]))));
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        client.choose(fmt::format("summary_{}", index + 1), index);
        EXPECT_TRUE(client.shows(to_upper(client.player(index).name) + "'S RUN"));
        client.choose("back", index);
    }
    client.choose("restart", 3);
    client.wait_until([this] { return client.app->screens().playing(); }, 10s);
}

TEST_F(SofaRunEnd, TheCardFitsEveryScreenWithOtherPlayers) {
    for (const auto& [players, bots] : {std::pair{2, 2}, {3, 0}}) {
        join(static_cast<std::size_t>(players), bots);
        lose();
        check_every_shape(client, fmt::format("sofa-results-online-{}", players),
                          [this] { EXPECT_TRUE(shows_widget(client, "summary_2")); });
    }
}

TEST_F(SofaRunEnd, ClassicKeepsItsFourLinesAndTheJournalCountsOneRun) {
    client.restart({"--start", "--local-players", "4"});
    client.wait_for_play();
    client.fill_sofa();
    client.hold(SDL_SCANCODE_SPACE, true);
    client.extra_pad(1).pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    client.wait(2s);
    client.hold(SDL_SCANCODE_SPACE, false);
    client.extra_pad(1).pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    client.wait_for_game_over();
    check_every_shape(client, "sofa-results", [this] {
        for (const char* line : {"GAME OVER", "SCORE", "WAVE", "RESTART"}) {
            EXPECT_TRUE(client.shows(line));
        }
        EXPECT_TRUE(client.app->gui().is_compact() || client.app->gui().state().scroller.max_offset() == 0);
    });
    const profile::Totals totals = client.app->profile().journal().all_modes();
    EXPECT_EQ(totals.runs, 1);
    EXPECT_EQ(totals.stats[Stat::ticks], stats(0)[Stat::ticks]);
    EXPECT_EQ(totals.stats[Stat::shots], stats(0)[Stat::shots] + stats(1)[Stat::shots]);
}

TEST(SofaJournal, AVictoryAndItsBossCountOnceAndEachPlayersKillsAddUp) {
    const TempDirectory data;
    profile::Profile profile(data.path);
    RunRecord end{.stats = {{900}}};
    end.foes[EntityType::queen].kills = 1;
    end.foes[EntityType::spider].kills = 7;
    const RecordView record{end, {}, true};
    JournalKeeper().update({},
                           {.run = 1,
                            .outcome = Outcome::won,
                            .local_players = {{.id = PlayerId{1}, .record = record},
                                              {.id = PlayerId{2}, .record = record, .index = 2}}},
                           profile);
    EXPECT_EQ(profile.journal().all_modes().runs, 1);
    EXPECT_EQ(profile.journal().all_modes().wins, 1);
    EXPECT_EQ(profile.journal().foes[EntityType::queen].kills, 1);
    EXPECT_EQ(profile.journal().foes[EntityType::spider].kills, 14);
}

TEST(SofaPlay, NoticesShowWithNobodyOnlineAndAPingIsItsOwnPlayers) {
    Client client({"--start", "--practice"});
    client.wait_for_play();
    client.fill_sofa(2);
    client.wait_until([&] { return client.view().local_players.size() == 2; });
    client.extra_pad(1).right_stick({0, -1});
    client.press(1, SDL_CONTROLLER_BUTTON_Y);
    client.wait_until([&] { return !client.view().map_pings.empty(); });
    const MapPingView ping = client.view().map_pings.front();
    EXPECT_EQ(ping.player, client.player(1).id);
    EXPECT_NEAR(ping.position.x, client.player(1).position.x, 4);
    EXPECT_LT(ping.position.y, client.player(1).position.y - 100);

    client.app->sessions().roster().remove(1);
    client.wait_for("Player 2 left");
}

} // namespace
} // namespace buckshot::app
