#include "tests/server/dedicated/console_fixture.hpp"

namespace buckshot::dedicated {
namespace {

TEST_F(ServerConsole, HelpListsEveryCommandAndStatusListsEveryPlayer) {
    const std::string help = type("help");
    for (const char* command : {"status", "say", "kick", "ban", "unban", "mode", "restart", "quit", "admin",
                                "allow", "reload", "save", "pause"}) {
        EXPECT_TRUE(contains(help, std::string("  ") + command));
    }
    EXPECT_TRUE(type("status").starts_with("Spider Buckshot: classic, in the lobby, 0/8 players\n"));
    fixture.enter("Ann", "", elsewhere);
    type("restart");
    const std::string status = type("status");
    for (const char* words : {"wave 1, score 0, 1/8 players", "Ann  (10.0.0.7, ", "Bot  (bot)"}) {
        EXPECT_TRUE(contains(status, words));
    }
}

TEST_F(ServerConsole, ExtraPlayersAndSpectatorsAreListedAndCanBeKicked) {
    Guest& ann = fixture.enter("Ann");
    ann.session.add_player({1, "Bo"});
    const Guest& eye = fixture.join({.name = "Eye", .spectate = true});
    fixture.run(1s);
    const std::string status = type("status");
    for (const char* words : {"2/8 players", ", shares a machine", ", watching"}) {
        EXPECT_TRUE(contains(status, words));
    }
    EXPECT_EQ(type("kick Eye"), "kicked Eye\n");
    EXPECT_TRUE(ended(eye, EndReason::kicked));
    EXPECT_EQ(type("kick Bo"), "kicked Bo\n");
    EXPECT_FALSE(ann.session.has_player(1));
    EXPECT_EQ(ann.session.state(), ConnectionState::joined);
}

TEST_F(ServerConsole, SayModeRestartAndQuitTakeEffect) {
    const Guest& ann = fixture.enter("Ann");
    console.feed("  say при");
    EXPECT_EQ(type("вет {}\r"), "");
    EXPECT_EQ(chat_lines(ann, "привет {}"), 1);
    type("restart\nmode horde");
    EXPECT_EQ(ann.session.view().mode, Mode::classic);
    type("restart");
    EXPECT_EQ(ann.session.view().mode, Mode::horde);
    EXPECT_FALSE(console.quit_asked());
    type("quit");
    EXPECT_TRUE(console.quit_asked());
}

TEST_F(ServerConsole, AnInvalidCommandIsReportedAndChangesNothing) {
    for (const auto& [line, words] : std::vector<std::pair<std::string, std::string>>{
             {"dance", "unknown command \"dance\""},
             {"kick", "usage: kick PLAYER"},
             {"quit now", "usage: quit"},
             {"kick Nobody", "no person here"},
             {"kick Bot", "no person here"},
             {"ban 10.0.0.256", "no person here"},
             {"unban 10.0.0.1", "is not banned"},
             {"mode golf", "classic, campaign, horde"},
             {"pause", "no run is in progress"},
             {"pause now", "usage: pause [on|off]"},
             {"save", "there is no campaign"},
             {"admin Nobody", "no person here"},
             {"unadmin Nobody", "is not on the list of admins"},
             {"disallow " + to_string(key_of(1)), "is not on the allow list"},
             {"allow " + to_string(key_of(1)) + " " + std::string(17, 'a'), "at most 16"},
             {"kick " + to_string(key_of(1)), "no person here"},
             {"ban 10.0.0.0/33", "no person here"},
             {"ban 10.0.0.1 5", "expected a time"},
             {"ban 10.0.0.1 1h30m spam", "expected a time"},
             {"ban 10.0.0.1 0s", "expected a time"},
             {"ban 10.0.0.1 99999999999w", "expected a time"},
             {"ban 10.0.0.1 " + std::string(121, 'a'), "at most 120"},
             {"restart", "nobody is here"},
             {"say " + std::string(121, 'a'), "at most 120"},
             {"quit" + std::string(5000, ' '), "at most 1024"}}) {
        EXPECT_TRUE(contains(type(line), words));
    }
    EXPECT_EQ(type(" \t"), "");
    EXPECT_EQ(type("bans"), "0 bans in force\n");
    EXPECT_FALSE(console.quit_asked());
    EXPECT_EQ(fixture.phase(), MatchPhase::waiting);
}

TEST_F(ServerConsole, KickMatchesAnIdBeforeANameAndFreesTheSlot) {
    const Guest& ann = fixture.enter("Ann Lee");
    const std::string number = std::to_string(static_cast<int>(ann.session.self()));
    const Guest& impostor = fixture.enter(number);
    type("kick " + number);
    EXPECT_TRUE(ended(ann, EndReason::kicked));
    EXPECT_TRUE(joined(impostor));
    const Guest& again = fixture.enter("Ann Lee");
    type("kick Ann Lee");
    EXPECT_TRUE(ended(again, EndReason::kicked));
    EXPECT_EQ(fixture.human_count(), 1);
}

TEST_F(ServerConsole, CommandsTakeAnyCaseAndAliases) {
    const Guest& ann = fixture.enter("Ann");
    const std::string status = type("status");
    for (const char* line : {"STATUS", "List", "/players", "\xEF\xBB\xBFwho"}) {
        EXPECT_TRUE(type(line).starts_with(status.substr(0, status.find('\n')))) << line;
    }
    type("Mode\tHORDE");
    EXPECT_EQ(ann.session.lobby().mode, Mode::horde);
    EXPECT_EQ(type("KICK ann"), "kicked Ann\n");
    EXPECT_TRUE(ended(ann, EndReason::kicked));
    type("Stop");
    EXPECT_TRUE(console.quit_asked());
}

TEST_F(ServerConsole, PauseStopsTheRunUntilItIsEnded) {
    fixture.play();
    for (const char* ending : {"pause", "resume", "pause off"}) {
        EXPECT_EQ(type("pause"), "paused\n");
        const Tick paused_at = fixture.world().tick;
        EXPECT_TRUE(contains(type("pause on"), "paused already"));
        EXPECT_TRUE(contains(type("status"), ", paused, "));
        fixture.run(5s);
        EXPECT_EQ(fixture.world().tick, paused_at);
        EXPECT_EQ(type(ending), "resuming\n");
        fixture.run(5s);
        EXPECT_GT(fixture.world().tick, paused_at);
    }
    EXPECT_TRUE(contains(type("resume"), "not paused"));
}

TEST_F(ServerConsole, SaveSaysWhetherTheCampaignWasStored) {
    files.write("saves", "a file in the folder's place");
    fixture.server.saves().open(files.path, SaveKind::dedicated);
    type("mode campaign");
    fixture.play();
    EXPECT_TRUE(type("save").starts_with("not saved: "));
    std::filesystem::remove(files.path / "saves");
    EXPECT_EQ(type("save"), "saved\n");
    storage::Warnings warnings;
    EXPECT_EQ(server::list_saved_runs(files.path, warnings).size(), 1U);
}

TEST_F(ServerConsole, ReloadAppliesTheFileAndTheBansWithoutEndingTheRun) {
    const Guest& ann = fixture.play();
    const Guest& eve = fixture.enter("Eve", "", elsewhere);
    const Tick before = fixture.world().tick;
    files.write("bans.toml", "bans = [{ address = \"10.0.0.0/8\" }]\nversion = 1");
    const std::string answer =
        reload("name = \"Лес\"\nmotd = \"Be kind\"\npassword = 12.50\nmax-players = 3\n"
               "mode = \"horde\"\nlock-mode = true\nbots = 0\nport = 1");
    for (const char* words : {"server.toml\n", "reloaded the bans", "port changes only when"}) {
        EXPECT_TRUE(contains(answer, words));
    }
    fixture.run(1s);
    EXPECT_TRUE(ended(eve, EndReason::banned));
    EXPECT_TRUE(ended(fixture.enter("Bob"), EndReason::wrong_password));
    EXPECT_EQ(chat_lines(fixture.enter("Bob", "12.50"), "Be kind"), 1);
    const Lobby& lobby = ann.session.lobby();
    EXPECT_EQ(lobby.server_name, "Лес");
    EXPECT_EQ(lobby.max_players, 3);
    EXPECT_EQ(lobby.mode, Mode::horde);
    EXPECT_TRUE(lobby.mode_locked);
    EXPECT_EQ(fixture.server.roster().bot_count(), 1) << "the flag still wins";
    EXPECT_EQ(fixture.server.match().totals().runs, 1U);
    EXPECT_GT(fixture.world().tick, before);

    reload("");
    EXPECT_TRUE(joined(fixture.enter("Cat"))) << "a key that is taken out goes back to its default";
}

TEST_F(ServerConsole, AReloadThatFindsAMistakeNamesItAndKeepsWhatWasInForce) {
    type("ban 10.0.0.7");
    files.write("bans.toml", "bans = [{ address = 10.0.0.8 }]\nversion = 1");
    const std::string answer = reload("name = \"New\"\nmax-players = 99");
    EXPECT_TRUE(contains(answer, "server.toml line 2: max-players"));
    EXPECT_TRUE(contains(answer, "bans.toml line 1: put text in straight quotes"));
    EXPECT_EQ(fixture.server.status().name, "Spider Buckshot");
    EXPECT_TRUE(ended(fixture.enter("Eve", "", elsewhere), EndReason::banned));
}

TEST_F(ServerConsole, ReloadKeepsTheNextModeUnlessTheFileChangesIt) {
    reload("rotation = [\"Snake\", \"horde\"]");
    EXPECT_EQ(fixture.server.lobby().mode, Mode::snake);
    reload("rotation = [\"Snake\", \"horde\"]\ndifficulty = \"hard\"");
    EXPECT_EQ(fixture.server.lobby().mode, Mode::snake);
    EXPECT_EQ(fixture.server.lobby().difficulty, Difficulty::hard);
}

TEST_F(ServerConsole, ACampaignThatWaitsInTheLobbyStillResumesAfterAReloadAndARestart) {
    fixture.server.saves().open(files.path, SaveKind::dedicated);
    type("mode campaign");
    leave(fixture.play());
    reload("difficulty = \"hard\"");
    EXPECT_TRUE(contains(type("status"), "campaign, in the lobby, to resume at wave 1"));
    storage::Warnings warnings;
    const MatchSettings next_start = read_options(options.arguments).value().match;
    EXPECT_EQ(std::ranges::count(server::list_saved_runs(files.path, warnings).at(0).resume_with,
                                 server::Autosaver::describe(next_start)),
              1);
}

TEST_F(ServerConsole, IdleKickFromTheFileRemovesAnIdlePlayer) {
    const Guest& ann = fixture.enter("Ann");
    reload("idle-kick = 20");
    fixture.run(15s);
    EXPECT_TRUE(joined(ann));
    fixture.run(10s);
    EXPECT_TRUE(ended(ann, EndReason::idle));
}

} // namespace
} // namespace buckshot::dedicated
