// What players choose for a run, and how the server checks it: kits, peril, seeds, the daily hunt and going
// on.

#include "server/sim/builds/choices.hpp"
#include "tests/server/app/server_fixture.hpp"

#include <set>

namespace buckshot::test {
namespace {

constexpr MatchSettings horde_practice{.mode = Mode::horde, .seed = 1, .practice = true};

const Build& build_in(ServerFixture& lan, const Guest& guest) {
    return lan.predicted(guest.session.self()).status.build;
}

TEST(Kits, AChoiceShowsInTheLobbyAndAppliesOnlyToTheNextRun) {
    ServerFixture lan(horde_practice);
    Guest& ann = lan.enter("Ann");
    const Guest& bob = lan.enter("Bob");
    Kit kit{{Hunter::friar, Gun::pump}};
    kit.locked[Relic::imp] = true;
    ann.session.choose_kit(kit);
    lan.run(300ms);
    EXPECT_EQ(bob.session.lobby().find(ann.session.self())->loadout, kit.loadout);
    lan.server.restart();
    ann.session.choose_kit({{Hunter::witch, Gun::drum}});
    lan.run(300ms);
    EXPECT_EQ(build_in(lan, ann).loadout, (Loadout{Hunter::friar, Gun::pump}));
    EXPECT_EQ(lan.predicted(ann.session.self()).weapon.shells, 5);
    EXPECT_EQ(lan.world().find(ann.session.self())->rewards.locked_relics, kit.locked);
    EXPECT_EQ(lan.world().find(bob.session.self())->rewards.locked_relics, Relics{});
    lan.server.restart();
    lan.run(300ms);
    EXPECT_EQ(build_in(lan, ann).loadout, (Loadout{Hunter::witch, Gun::drum}));
}

TEST(Kits, ThoseWhoDropInBringTheirOwn) {
    ServerFixture lan(horde_practice);
    lan.play();
    const Guest& sofa = lan.join({.name = "Sofa",
                                  .extra_players = {{.name = "Two", .kit = {{Hunter::sapper, Gun::mortar}}}},
                                  .kit = {{Hunter::knight, Gun::long_gun}}});
    lan.run(1s);
    EXPECT_EQ(sofa.self(0).build.loadout, (Loadout{Hunter::knight, Gun::long_gun}));
    EXPECT_EQ(sofa.self(1).build.loadout, (Loadout{Hunter::sapper, Gun::mortar}));
}

TEST(Kits, BotsAndEmptyChoicesGoByTheSeed) {
    std::set<Hunter> bots;
    std::set<Gun> guests;
    for (Seed seed = 0; seed < 30; ++seed) {
        ServerFixture lan(
            {.mode = Mode::campaign, .seed = seed, .bots = 1, .bot_loadout = {.gun = Gun::drum}});
        const Guest& guest = lan.join({.auto_ready = true, .kit = {{.hunter = Hunter::friar}}});
        ASSERT_TRUE(lan.run_until(5s, [&] { return guest.session.in_run(); }));
        const Loadout bot = lan.world().build_of(lan.world().players.back()).loadout;
        EXPECT_EQ(std::pair(bot.gun, build_in(lan, guest).loadout.hunter),
                  std::pair(Gun::drum, Hunter::friar));
        bots.insert(bot.hunter);
        guests.insert(build_in(lan, guest).loadout.gun);
    }
    EXPECT_EQ(bots.size() + guests.size(), 12U);
}

TEST(RunChoice, PerilIsOnHardAndOnlyTheLeaderChoosesItOrTheSeed) {
    ServerFixture lan;
    Guest& ann = lan.enter("Ann");
    Guest& bob = lan.enter("Bob");
    ann.session.choose_mode(Mode::campaign, Difficulty::easy, 4);
    ann.session.choose_seed(77);
    bob.session.choose_mode(Mode::campaign, Difficulty::easy, 9);
    bob.session.choose_seed(5);
    lan.run(300ms);
    EXPECT_EQ(bob.session.lobby().seed, Seed{77});
    lan.server.restart();
    lan.run(300ms);
    const View& view = bob.session.view();
    EXPECT_EQ(std::tuple(view.seed, view.difficulty, view.stakes),
              std::tuple(77U, Difficulty::hard, Stakes{4}));
}

TEST(RunChoice, ATypedSeedIsForOneRunOfAModeThatShowsItAndThenTheOperatorsComesBack) {
    ServerFixture lan({.mode = Mode::horde, .seed = 5});
    Guest& ann = lan.enter("Ann");
    const auto next_seed = [&lan] {
        lan.run(300ms);
        lan.server.restart();
        return lan.world().seed;
    };
    ann.session.choose_seed(77);
    EXPECT_EQ(next_seed(), 77U);
    EXPECT_EQ(next_seed(), 5U);
    ann.session.choose_seed(77);
    ann.session.choose_seed(std::nullopt);
    EXPECT_EQ(next_seed(), 5U);
    ann.session.choose_seed(77);
    ann.session.choose_mode(Mode::classic, Difficulty::normal);
    EXPECT_EQ(next_seed(), 5U);
}

TEST(RunChoice, ThePerilOutlastsALookAtAnotherMode) {
    ServerFixture lan;
    Guest& ann = lan.enter("Ann");
    ann.session.choose_mode(Mode::campaign, Difficulty::hard, 3);
    for (const char* const line : {"/mode campaign", "/mode horde", "/mode campaign"}) {
        lan.run(1s);
        lan.type(ann, line);
    }
    lan.run(1s);
    EXPECT_EQ(chat_lines(ann, "That is chosen already."), 1);
    EXPECT_EQ(std::pair(ann.session.lobby().mode, ann.session.lobby().stakes),
              std::pair(Mode::campaign, Stakes{3}));
}

TEST(RunChoice, TheDailyHuntIsTheSameForEveryoneAndChangesWithTheDate) {
    ServerFixture lan({.mode = Mode::campaign, .bots = 1, .stakes = {.daily = Day{1}}});
    Day today{20819};
    lan.server.match().set_calendar([&today] { return today; });
    const Guest& guest = lan.enter("Ann");
    for (const Day day : {Day{20819}, Day{20820}}) {
        today = day;
        lan.server.restart();
        lan.run(300ms);
        const DailyHunt hunt = daily_hunt(day);
        EXPECT_EQ(std::pair(guest.session.view().seed, guest.session.view().stakes.daily),
                  std::pair(hunt.seed, std::optional(day)));
        for (const PlayerView& player : guest.session.view().players) {
            EXPECT_EQ(player.build.loadout, hunt.loadout);
        }
    }
}

TEST(RunChoice, AWonRunGoesOnOnlyIfTheLeaderChoosesSo) {
    for (const bool goes_on : {true, false}) {
        ServerFixture lan(horde_practice);
        Guest& guest = lan.play();
        const RunId id = guest.session.view().run_id;
        guest.session.choose_to_go_on(true); // Too early to count.
        lan.run(300ms);
        lan.edit_world().state.elapsed = HordeState::dawn_time - 1;
        lan.edit_world().score = 1234;
        lan.run(300ms);
        EXPECT_EQ(guest.session.lobby().go_on, GoOnState::possible);
        guest.session.choose_to_go_on(goes_on);
        guest.session.set_ready(true);
        lan.run(1s);
        const View& view = guest.session.view();
        EXPECT_EQ(view.outcome, Outcome::running);
        EXPECT_EQ(view.run_id == id, goes_on);
        EXPECT_EQ(view.score >= 1234, goes_on);
        guest.intent.move = {1, 0};
        lan.run(1s);
        EXPECT_GT(lan.predicted(guest.session.self()).position.x, tuning::world.centre().x + 30);
    }
}

TEST(RunChoice, ARetryOfTheDailyHuntKeepsItsDay) {
    ServerFixture lan({.mode = Mode::campaign, .first_wave = 2, .stakes = {.daily = Day{1}}});
    lan.server.match().set_calendar([] { return Day{20819}; });
    Guest& guest = lan.play();
    lan.edit_world().match_state.campaign()->ticks_left = 1;
    lan.run(500ms);
    lan.edit_world().players.front().coins = 99;
    guest.session.buy(Ware::recovery);
    lan.run(500ms);
    lan.server.match().set_calendar([] { return Day{20820}; });
    lan.server.restart();
    EXPECT_TRUE(lan.server.match().resumed());
    EXPECT_EQ(lan.world().settings.stakes.daily, Day{20819});
}

TEST(Choices, APlayerCanLeaveWithOneOpen) {
    ServerFixture lan(horde_practice);
    lan.play();
    const Guest& leaver = lan.play();
    sim::owe_everyone_an_upgrade(lan.edit_world());
    lan.run(300ms);
    lan.remove(leaver);
    lan.run(1s);
    EXPECT_EQ(lan.world().players.size(), 1U);
}

TEST(Choices, PauseTheGameOnlyForSomeoneWhoIsAlone) {
    ServerFixture lan(horde_practice);
    Guest& ann = lan.play();
    const auto is_ticking = [&lan] {
        lan.run(300ms);
        const Tick before = lan.world().tick;
        lan.run(300ms);
        return lan.world().tick > before;
    };
    const auto offer_and_pause = [&] {
        ann.session.set_paused(false);
        sim::owe_everyone_an_upgrade(lan.edit_world());
        lan.run(300ms);
        ann.session.set_paused(true);
    };
    ann.session.set_paused(true);
    EXPECT_TRUE(is_ticking()) << "there is nothing to choose";
    offer_and_pause();
    EXPECT_FALSE(is_ticking());
    ann.session.pick(0);
    EXPECT_TRUE(is_ticking());
    EXPECT_EQ(build_in(lan, ann).slots_used(), 1);
    offer_and_pause();
    lan.run(300ms);
    lan.join({.name = "Watcher", .spectate = true});
    EXPECT_FALSE(is_ticking());
    Guest& bob = lan.enter("Bob");
    EXPECT_TRUE(is_ticking());
    EXPECT_FALSE(ann.session.can_pause());
    bob.session.leave();
    EXPECT_FALSE(is_ticking()) << "her client has stopped, since her menu is still open";
}

} // namespace
} // namespace buckshot::test
