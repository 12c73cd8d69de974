// The seats of several players at one machine.

#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot::test {
namespace {

PerLocalPlayer<PlayerId> ids_of(const Guest& sofa) {
    return {sofa.session.self(0), sofa.session.self(1), sofa.session.self(2), sofa.session.self(3)};
}

/// Has each of a machine's players walk in turn, and checks that nobody else in the world moves.
void expect_each_steers_only_their_own(ServerFixture& fixture, Guest& guest) {
    for (const LocalPlayerView& mover : std::vector(guest.session.view().local_players)) {
        const sim::World before = fixture.world();
        guest.intents.at(mover.index).move = {0, -1};
        fixture.run(200ms);
        guest.intents = {};
        fixture.run(600ms);
        for (const sim::Player& player : before.players) {
            const float moved =
                distance(fixture.predicted(player.id).position, before.predicted(player).position);
            EXPECT_NEAR(moved, player.id == mover.id ? 42 : 0, 8) << mover.index;
        }
    }
}

TEST(LocalSeats, TwoSofasAndALonePlayerShareAServer) {
    ServerFixture fixture;
    Guest& four = fixture.play_together(4, bad_wifi, {.name = "Ann"});
    Guest& three = fixture.play_together(3, bad_wifi, {.name = "Bob"});
    Guest& lone = fixture.play(bad_wifi);
    fixture.run(1s);
    EXPECT_EQ(fixture.server.status().players, 8);
    for (Guest* const guest : {&four, &three, &lone}) {
        EXPECT_EQ(guest->session.view().players.size(), 8U);
        expect_each_steers_only_their_own(fixture, *guest);
    }
    EXPECT_EQ(lone.session.view().find(three.session.self(2))->name, "Bob 3");
    EXPECT_TRUE(ended(fixture.enter("Ninth"), EndReason::full));
}

TEST(LocalSeats, AllAreInTheRunFromItsFirstTick) {
    ServerFixture fixture;
    fixture.join({.name = "Ann", .auto_ready = true, .extra_players = {{1, "Bob"}, {3, "Cy", 9}}}, bad_wifi);
    ASSERT_TRUE(fixture.run_until(10s, [&] { return fixture.phase() == MatchPhase::playing; }));
    EXPECT_EQ(fixture.world().players.size(), 3U);
    EXPECT_EQ(fixture.server.lobby().players.back().color_index, 9);
}

TEST(LocalSeats, ThePlayerLimitCountsThemAllAndBotsMakeWay) {
    ServerFixture fixture({.seed = 1, .bots = 2, .practice = true}, {.max_players = 3});
    Guest& sofa = fixture.join(
        {.name = "Ann", .auto_ready = true, .extra_players = {{1, "Bob"}, {2, "Cy"}, {3, "Di"}}});
    fixture.run(1s);
    EXPECT_EQ(fixture.world().players.size(), 3U);
    EXPECT_EQ(sofa.session.view().local_players.size(), 3U);
    EXPECT_FALSE(sofa.session.has_player(3));
    EXPECT_EQ(chat_lines(sofa, "The server is full, so Di cannot play."), 1);

    sofa.session.remove_player(1);
    sofa.session.add_player({3, "Di"});
    fixture.run(1s);
    EXPECT_EQ(sofa.session.view().local_at(1), nullptr);
    EXPECT_EQ(sofa.self(3).name, "Di");
    expect_each_steers_only_their_own(fixture, sofa);
}

TEST(LocalSeats, OneWhoJoinsInMidRunAppearsBesideTheirOwnMachinesPlayer) {
    ServerFixture fixture;
    fixture.play();
    Guest& sofa = fixture.play();
    sim::World& world = fixture.edit_world();
    world.predicted(*world.find(sofa.session.self())).position = {200, 200};
    sofa.session.add_player({2, "Bob"});
    fixture.run(1s);
    EXPECT_LT(distance(sofa.self(2).position, sofa.self().position), 50);
}

TEST(LocalSeats, BothEndsAgreeHoweverFastPlayersComeAndGo) {
    ServerFixture fixture(practice, {.max_players = 3});
    Guest& sofa = fixture.play(bad_wifi);
    Random random{5};
    for (int round = 0; round < 30; ++round) {
        for (int change = 0; change < 6; ++change) {
            const auto index = 1 + static_cast<LocalIndex>(random.next_int(3));
            if (random.chance(0.6F)) {
                sofa.session.add_player({index, "Extra"});
            } else {
                sofa.session.remove_player(index);
            }
            fixture.run(random.next_int(200) * 1ms);
        }
        fixture.run(6s);
        std::size_t count = 0;
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            const LocalPlayerView* const shown = sofa.session.view().local_at(index);
            ASSERT_EQ(shown != nullptr, sofa.session.has_player(index)) << round;
            count += shown != nullptr ? 1U : 0U;
        }
        ASSERT_EQ(fixture.world().players.size(), count) << round;
        ASSERT_EQ(sofa.session.view().players.size(), count) << round;
    }
}

TEST(LocalSeats, JoiningIsRateLimited) {
    ServerFixture fixture;
    Guest& sofa = fixture.play();
    for (int attempt = 0; attempt < 20; ++attempt) {
        sofa.session.add_player({1, "Pest"});
        fixture.run(100ms);
        sofa.session.remove_player(1);
    }
    EXPECT_EQ(fixture.log_lines_with("Pest joined"), 9);
}

TEST(LocalSeats, AClientCannotSteerRemoveOrSpeakForAPlayerWhoIsNotItsOwn) {
    ServerFixture fixture;
    const Guest& sofa = fixture.play_together(2);
    for (const bool spectate : {false, true}) {
        RawClient forger = fixture.raw({.name = "Mallory", .spectate = spectate});
        const PlayerId own = forger.latest<Welcome>()->player;
        const sim::World before = fixture.world();
        InputNumber next = 1000;
        fixture.run_with(forger, 500ms, [&] {
            const std::vector cmds{UserCmd{.move_x = UserCmd::max_axis, .fire = true}};
            ++next;
            forger.send(UserCmds{
                1,
                {},
                {{sofa.session.self(0), next, cmds}, {sofa.session.self(1), next, cmds}, {own, next, cmds}}});
        });
        forger.send(RemoveLocalPlayer{sofa.session.self(1)});
        forger.send(RemoveLocalPlayer{own});
        forger.send(Rename{"Fool", 1});
        forger.send(MapPing{sofa.session.self(1), {9, 9}});
        fixture.run_with(forger, 300ms);

        for (const LocalIndex index : {0U, 1U}) {
            const PlayerId id = sofa.session.self(index);
            EXPECT_TRUE(fixture.predicted(id) == before.predicted(*before.find(id)));
            EXPECT_EQ(std::ranges::count(sofa.session.view().map_pings, id, &MapPingView::player), 0);
        }
        EXPECT_EQ(sofa.self(1).name, "Sofa 2");
        EXPECT_EQ(fixture.world().find(own) != nullptr && fixture.predicted(own).weapon.shots > 0, !spectate);
    }
}

TEST(LocalSeats, AWholeSofaComesBackAfterAnOutageEachToTheirOwnHunter) {
    ServerFixture fixture(practice, {.max_players = 5});
    fixture.play();
    Guest& sofa = fixture.play_together(4, bad_wifi);
    const PerLocalPlayer<PlayerId> ids = ids_of(sofa);
    // The server has noticed the second outage, but not the first.
    for (const Duration outage : {Duration(4s), Duration(60s)}) {
        sofa.simulator->set_conditions({.cut = true});
        fixture.run(outage);
        for (const PlayerId id : ids) {
            EXPECT_TRUE(fixture.world().find(id)->away);
        }
        EXPECT_TRUE(ended(fixture.enter("Stranger"), EndReason::full));
        sofa.simulator->set_conditions(bad_wifi);
        fixture.run(8s);
        EXPECT_EQ(ids_of(sofa), ids);
        EXPECT_EQ(sofa.session.view().local_players.size(), 4U);
        expect_each_steers_only_their_own(fixture, sofa);
    }
    EXPECT_EQ(sofa.reported("rejoins", 3), 2);
}

TEST(LocalSeats, AGameThatCrashedGetsEachHunterBackAsTheirPlayerJoinsAndLosesTheRestInTime) {
    ServerFixture fixture;
    const Identity identity = Identity::generate();
    const Guest& before = fixture.play_together(4, {}, {.name = "Sofa", .identity = identity});
    const PerLocalPlayer<PlayerId> ids = ids_of(before);
    fixture.kill(before);
    Guest& after = fixture.play({}, identity);
    after.session.add_player({2, "Cy"});
    fixture.run(1s);
    EXPECT_EQ(ids_of(after), (PerLocalPlayer<PlayerId>{ids[0], PlayerId::none, ids[2], PlayerId::none}));
    EXPECT_EQ(fixture.human_count(), 4);
    fixture.run(rejoin_time);
    EXPECT_EQ(fixture.human_count(), 2);
    EXPECT_EQ(after.session.view().local_players.size(), 2U);
}

TEST(LocalSeats, AWholeSofaComesBackToARestartedServerEachWithTheirOwnBuild) {
    constexpr MatchSettings campaign{.mode = Mode::campaign, .seed = 5, .practice = true, .first_wave = 2};
    const TempDirectory data;
    ServerFixture fixture(campaign);
    fixture.server.saves().open(data.path, SaveKind::dedicated);
    Guest& sofa = fixture.play_together(4, bad_wifi);
    const Guest& lone = fixture.play(bad_wifi);
    const auto coins_for = [](LocalIndex index) { return 100 + 10 * static_cast<int>(index); };
    fixture.edit_world().match_state.campaign()->ticks_left = 1;
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        fixture.edit_world().find(sofa.session.self(index))->coins = coins_for(index);
    }
    fixture.run(2s);
    sofa.session.buy(Ware::first_offer, 1);
    sofa.session.buy(Ware::second_offer, 3);
    fixture.run(2s);
    const std::vector before = sofa.session.view().local_players;
    EXPECT_LT(before[1].coins, before[0].coins + 10);
    // Builds go by who the players are, and not by their names.
    sofa.session.rename("Other", 1);
    sofa.session.rename("Sofa 2", 2);

    fixture.replace_server(2s, campaign);
    fixture.server.saves().open(data.path, SaveKind::dedicated);
    ASSERT_TRUE(fixture.server.saves().resume_matching());
    ASSERT_TRUE(fixture.run_until(15s, [&] { return fixture.phase() == MatchPhase::playing; }));
    EXPECT_EQ(fixture.world().players.size(), 5U);
    fixture.run(2s);
    EXPECT_TRUE(lone.session.in_run());
    for (const LocalPlayerView& was : before) {
        const LocalPlayerView& now = *sofa.session.view().local_at(was.index);
        EXPECT_EQ(now.coins, was.coins);
        EXPECT_TRUE(now.status.build.upgrades == was.status.build.upgrades);
    }
}

TEST(LocalSeats, AKickRemovesOnePlayerAndABanTheMachine) {
    ServerFixture fixture;
    const Guest& sofa = fixture.play_together(4);
    Guest& admin = fixture.enter_as_admin("Admin");
    fixture.type(admin, "/kick sofa 2");
    EXPECT_TRUE(joined(sofa));
    EXPECT_FALSE(sofa.session.has_player(1));
    EXPECT_EQ(chat_lines(sofa, "Sofa 2 was kicked"), 1);
    EXPECT_EQ(fixture.human_count(), 4);
    EXPECT_EQ(fixture.type(admin, "/lead sofa 3"), "That cannot be done now.");
    fixture.type(admin, "/ban sofa 3");
    EXPECT_TRUE(ended(sofa, EndReason::banned));
    EXPECT_EQ(fixture.human_count(), 1);
}

TEST(LocalSeats, AMachineHasOneVote) {
    ServerFixture fixture;
    Guest& sofa = fixture.play_together(4);
    Guest& ann = fixture.enter("Ann");
    Guest& bob = fixture.enter("Bob");
    EXPECT_EQ(fixture.type(sofa, "/kick sofa 2"), "That cannot be done now.");
    fixture.type(sofa, "/kick ann");
    EXPECT_EQ(fixture.type(bob, "/no"), "The vote failed");
    fixture.type(ann, "/kick sofa 4");
    EXPECT_EQ(ann.session.lobby().find(sofa.session.self())->ballot, Ballot::no);
    fixture.type(bob, "/yes");
    EXPECT_TRUE(ended(sofa, EndReason::voted_out));
}

TEST(LocalSeats, OnlyTheIdleAreRemovedAndTheFirstPlayerStaysWhileAnotherPlays) {
    ServerFixture fixture;
    fixture.server.set_rules({.idle_kick = 10s});
    Guest& sofa = fixture.play_together(3);
    sofa.steer = [&](Guest& guest) { guest.intents[2].aim = Angle::from_steps(fixture.world().tick); };
    fixture.run(15s);
    EXPECT_TRUE(joined(sofa));
    EXPECT_FALSE(sofa.session.has_player(1));
    EXPECT_TRUE(sofa.session.has_player(2));
}

TEST(LocalSeats, NobodyIsIdleInTheLobbyWhileTheirMachineIsInUse) {
    ServerFixture fixture;
    fixture.server.set_rules({.idle_kick = 10s});
    Guest& sofa = fixture.enter("Ann");
    sofa.session.add_player({1, "Bob"});
    for (std::uint8_t color = 3; color < 9; ++color) {
        fixture.run(3s);
        sofa.session.choose_color(color, 1);
    }
    EXPECT_TRUE(sofa.session.has_player(1));
}

TEST(LocalSeats, AnIdleFirstPlayerStaysWhileAnotherCanOnlyWait) {
    ServerFixture fixture;
    fixture.server.set_rules({.idle_kick = 10s});
    const Guest& sofa = fixture.play_together(2);
    fixture.edit_world().find(sofa.session.self(1))->out = true;
    fixture.run(15s);
    EXPECT_TRUE(joined(sofa));
}

TEST(LocalSeats, DroppingOutAndJoiningAgainHealsNobodyUntilTheNextRun) {
    for (const Mode mode : {Mode::classic, Mode::campaign, Mode::defend}) {
        ServerFixture fixture({.mode = mode, .seed = 5, .practice = true, .first_wave = 2});
        Guest& sofa = fixture.play_together(2);
        const auto second = [&]() -> sim::Player& {
            return *fixture.edit_world().find(sofa.session.self(1));
        };
        const auto drop_out_and_join = [&] {
            sofa.session.remove_player(1);
            fixture.run(200ms);
            sofa.session.add_player({1, "Bo"});
            fixture.run(400ms);
        };
        second().hp = 17;
        drop_out_and_join();
        EXPECT_EQ(second().hp, 17);

        second().hp = 0;
        second().lives = 0;
        second().out = mode == Mode::defend;
        second().cocoon_left = mode == Mode::defend ? 0 : tuning::cocoon_time;
        second().rescue = 0;
        drop_out_and_join();
        EXPECT_EQ(second().life_state(), mode == Mode::defend ? LifeState::out : LifeState::cocooned);
        EXPECT_EQ(second().lives, 0);

        sofa.session.remove_player(1);
        fixture.run(200ms);
        fixture.type(sofa, "/restart yes");
        fixture.run(4s);
        sofa.session.add_player({1, "Bo"});
        fixture.run(400ms);
        EXPECT_EQ(second().life_state(), LifeState::alive);
    }
}

TEST(LocalSeats, OneWhoDropsOutDuringAnOutageGivesUpTheirSeat) {
    ServerFixture fixture;
    Guest& sofa = fixture.play_together(3);
    sofa.simulator->set_conditions({.cut = true});
    fixture.run(4s);
    sofa.session.remove_player(1);
    sofa.simulator->set_conditions({});
    fixture.run(8s);
    EXPECT_EQ(fixture.human_count(), 2);
    EXPECT_TRUE(sofa.session.has_player(2));
}

TEST(LocalSeats, NoVoteIsCalledOnASeatThatIsHeldForTheCallersOwnMachine) {
    ServerFixture fixture;
    fixture.play();
    const Identity identity = Identity::generate();
    fixture.kill(fixture.play_together(2, {}, {.name = "Sofa", .identity = identity}));
    EXPECT_EQ(fixture.type(fixture.play({}, identity), "/kick sofa 2"), "That cannot be done now.");
}

TEST(LocalSeats, AllLeaveWithTheFirstPlayer) {
    ServerFixture fixture;
    const Guest& other = fixture.play();
    fixture.remove(fixture.play_together(4));
    fixture.run(1s);
    EXPECT_EQ(other.session.view().players.size(), 1U);
    EXPECT_EQ(chat_lines(other, "Sofa 4 left"), 1);
}

} // namespace
} // namespace buckshot::test
