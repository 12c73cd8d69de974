// Choosing a hunter and a gun, and trying them on the range.

#include "tests/e2e/client/progress/progress_fixture.hpp"

#include <set>

namespace buckshot::app {
namespace {

constexpr Loadout poacher_with_pump{Hunter::poacher, Gun::pump};

struct Picker : Progress, testing::WithParamInterface<TestDevice> {};

TEST_P(Picker, TheChoiceIsPlayedAndRemembered) {
    client.use_device(GetParam());
    check_screen("title");
    client.choose("horde");
    check_screen("horde");
    client.choose("loadout");
    client.choose("hunter_poacher");
    client.choose("gun_pump");
    client.choose("hunter_witch");
    EXPECT_TRUE(client.shows(std::string(def(key_to(Hunter::witch).value()).description)));
    check_screen("picker");
    client.choose("back");
    client.choose("begin");
    wait_for_loadout(poacher_with_pump);

    client.restart({"--start", "--mode", "horde"});
    wait_for_loadout(poacher_with_pump);
}

INSTANTIATE_TEST_SUITE_P(EveryDevice, Picker,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

TEST_F(Progress, ARandomChoiceIsRolledAmongWhatIsOpen) {
    Loadouts& loadouts = sessions().loadouts();
    loadouts.choose_hunter(0, std::nullopt);
    stored().unlock(key_to(Hunter::witch).value(), "2027-01-01");
    std::set<Hunter> rolled;
    for (int run = 0; run < 200; ++run) {
        loadouts.roll();
        rolled.insert(loadouts.kit(0).loadout.hunter.value());
    }
    EXPECT_EQ(rolled, (std::set{Hunter::prince, Hunter::poacher, Hunter::witch}));
}

TEST_F(Progress, ARandomChoiceIsRolledAgainForARestartedRun) {
    client.settings().unlock_all = true;
    client.settings().loadout = {};
    play_on_server({.mode = Mode::campaign});
    std::set<std::pair<Hunter, Gun>> played;
    for (int run = 0; run < 8; ++run) {
        dedicated->restart();
        client.wait(500ms);
        played.emplace(client.player().build.loadout.hunter, client.player().build.loadout.gun);
    }
    EXPECT_GT(played.size(), 1U);
}

TEST_F(Progress, AStoredChoiceThatIsLockedWaitsUntilItIsOpen) {
    client.settings().loadout.gun = Gun::mortar;
    EXPECT_EQ(sessions().loadouts().kit(0).loadout.gun, Gun::double_barrel);
    client.settings().unlock_all = true;
    EXPECT_EQ(sessions().loadouts().kit(0), Kit{LoadoutChoice::of({.gun = Gun::mortar})});
}

TEST_F(Progress, ALockedHunterFromAFlagIsPlayedButNeitherStoredNorScored) {
    play_on_server({.mode = Mode::horde}, {"--hunter", "witch"});
    wait_for_loadout({Hunter::witch});
    end_run(Outcome::lost, 900);
    EXPECT_TRUE(stored().scores({"horde"}).empty());
    EXPECT_TRUE(client.shows("No high score"));
    check_screen("game-over-locked");
    EXPECT_EQ(client.settings().loadout.hunter, Hunter::prince);
}

TEST_F(Progress, AGuestBringsTheirOwnUnlocksAndKeepsThemUpToDate) {
    stored().unlock(key_to(Hunter::witch).value(), "2027-01-01");
    client.settings().loadout.hunter = Hunter::witch;
    play_on_server({.mode = Mode::horde});
    wait_for_loadout({Hunter::witch});
    EXPECT_TRUE(world().players.front().rewards.locked_relics[Relic::clover]);
    stored().unlock(key_to(Relic::clover).value(), "2027-01-01");
    end_run(Outcome::lost, 900);
    EXPECT_EQ(stored().scores({"horde"}).at(0).loadout, Loadout{Hunter::witch});
    check_screen("game-over");

    client.choose("loadout");
    client.choose("gun_pump");
    client.choose("back");
    client.choose("restart");
    wait_for_loadout({Hunter::witch, Gun::pump});
    EXPECT_FALSE(world().players.front().rewards.locked_relics[Relic::clover]);
}

TEST_F(Progress, EachPlayerOnTheSofaChoosesTheirOwn) {
    client.fill_sofa(2);
    client.choose("horde", 1);
    client.choose("loadout", 1);
    client.choose("hunter_poacher", 1);
    client.choose("gun_pump", 1);
    check_screen("picker-sofa");
    client.choose("back", 1);
    client.choose("begin", 1);
    wait_for_loadout(poacher_with_pump, 1);
    wait_for_loadout({}, 0);
}

TEST_F(Progress, TheRangeSwitchesAtOnceBringsTargetsBackAndRecordsNothing) {
    client.choose("campaign");
    check_screen("campaign");
    client.choose("loadout");
    client.choose("range");
    client.wait_for_play();
    client.wait(2s);
    const int targets = client.view().entity_count;
    EXPECT_GT(targets, 10);
    picture("range");

    client.pause();
    client.choose("hunter_poacher");
    client.choose("gun_pump");
    client.choose("back");
    wait_for_loadout(poacher_with_pump);
    client.hold_mouse({400, 135}, true);
    client.wait(8s);
    client.hold_mouse({400, 135}, false);
    EXPECT_GT(client.view().score, 0);
    client.wait_until([&] { return client.view().entity_count == targets; }, 10s);
    EXPECT_EQ(client.player().hp, tuning::player_hp);

    client.pause();
    client.choose("leave");
    client.wait_for("HUNTER AND GUN");
    EXPECT_EQ(sessions().session(), nullptr);
    EXPECT_TRUE(stored().scores({"horde"}).empty());
    EXPECT_EQ(stored().unlock_dates(), profile::UnlockDates{});
    EXPECT_EQ(stored().journal(), profile::Journal{});
}

TEST_F(Progress, TheLobbyWaitsBehindTheRangeAndItsRunBringsThePlayerBack) {
    host({"--mode", "campaign"});
    GameClient& ann = add_player("Ann");
    ann.choose_kit({LoadoutChoice::of({Hunter::sapper, Gun::blunderbuss})});
    client.wait_for("sapper, blunderbuss");
    check_screen("lobby");
    client.choose("ready");
    client.choose("loadout");
    client.choose("range");
    client.wait_for_play();
    client.pause();
    client.choose("hunter_poacher");
    client.choose("gun_pump");
    client.choose("back");
    client.wait(5s);
    EXPECT_TRUE(client.shows("The run starts in"));
    EXPECT_EQ(ann.lobby().players.front().loadout, LoadoutChoice::of(poacher_with_pump));
    picture("range-lobby");

    ann.set_ready(true);
    client.wait_until([this] { return !sessions().on_range() && client.app->screens().playing(); });
    EXPECT_EQ(client.view().mode, Mode::campaign);
    wait_for_loadout(poacher_with_pump);
}

TEST_F(Progress, LeavingTheRangeReturnsToTheLobbyAndSoDoesLosingTheServer) {
    serve({.mode = Mode::horde});
    client.restart({"--connect", address()});
    client.wait_for("The Hollow");
    for (const bool server_stops : {false, true}) {
        client.choose("loadout");
        client.choose("range");
        client.wait_for("The lobby waits: 0 of 1 ready");
        if (server_stops) {
            server.reset();
            client.wait_until([this] { return sessions().session() == nullptr; });
        } else {
            client.pause();
            client.choose("leave");
            client.wait_for("The Hollow");
        }
    }
}

} // namespace
} // namespace buckshot::app
