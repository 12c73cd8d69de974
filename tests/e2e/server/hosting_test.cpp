// Running a dedicated server from outside, and killing it and its players, with real processes on loopback.

#include "common/identity/identity_file.hpp"
#include "server/saves/save_directory.hpp"
#include "tests/e2e/server/dedicated.hpp"

#include <iterator>
#include <tuple>

namespace buckshot {
namespace {

struct Hosting : Dedicated {
    TempDirectory bot_files;
    storage::Warnings warnings;

    /// What --command prints.
    [[nodiscard]] std::string ask(const std::string& text) const {
        Process caller(command({"--command", text}));
        EXPECT_EQ(caller.finish(), 0) << caller.err();
        return caller.out();
    }

    void tell(const std::string& text) const { std::ignore = ask(text); }

    [[nodiscard]] bool logs(const std::string& words) const {
        return eventually([&] { return contains(server->out(), words); });
    }

    void kill_server() {
        server->signal(SIGKILL);
        server->finish();
    }

    Checkpoint autosave() { return server::list_saved_runs(files.path, warnings).at(0).autosave.value(); }
};

TEST_F(Hosting, CommandRunsAServerThatHasNoConsole) {
    Process(command({"--command", "status"})).expect_error(1, "no server is running");
    files.write("server.toml", "name = \"Old\"");
    start({"--config", files.path / "server.toml", "--practice"});
    GameClient ann = player("Ann");
    ASSERT_TRUE(enters_run(ann));
    files.write("server.toml", "name = \"New\"");
    EXPECT_TRUE(contains(ask("reload"), "reloaded"));
    EXPECT_TRUE(ask("LIST").starts_with("New: classic, wave 1"));
    Process(command({"--command", "kick Bob"})).expect_error(1, "no person here");
    tell("ban Ann 1h spam");
    EXPECT_TRUE(is_disconnected(ann, EndReason::banned));
    tell("admin " + std::string(64, 'a') + " Root");

    kill_server();
    Process(command({"--command", "status"})).expect_error(1, "no server is running");
    port = 0;
    start();
    EXPECT_TRUE(contains(ask("bans"), ": spam"));
    EXPECT_TRUE(contains(ask("admin"), "Root"));
    EXPECT_EQ(ask("stop"), "");
    EXPECT_TRUE(server->out().ends_with("stopped\n"));
    EXPECT_EQ(server->finish(), 0);
    EXPECT_EQ(
        std::ranges::count_if(files.names(), [](const std::string& name) { return name.ends_with(".sock"); }),
        0);
}

TEST_F(Hosting, AServiceIsReloadedByItsUnitsCommandAndNotFromItsCopy) {
    const std::string unit =
        contents_of(BUCKSHOT_SOURCE_DIR "/assets/packaging/spider-buckshot-server.service");
    const std::size_t at = unit.find("ExecReload=");
    std::istringstream words(unit.substr(at, unit.find('\n', at) - at));
    Strings reload{std::istream_iterator<std::string>(words), {}};
    reload.front() = BUCKSHOT_SERVER_PROGRAM;
    std::ranges::replace(reload, std::string("${STATE_DIRECTORY}"), files.path.string());
    std::ranges::replace(reload, std::string("/etc/spider-buckshot/server.toml"),
                         (files.path / "etc.toml").string());

    files.write("copy.toml", "");
    server.emplace(command({"--config", files.path / "copy.toml"}),
                   Strings{"CREDENTIALS_DIRECTORY=" + files.path.string()});
    ASSERT_TRUE(logs("listening on"));
    files.write("etc.toml", "name = \"New\"\nport = 1");
    EXPECT_EQ(Process(reload).finish(), 0);
    Process(command({"--command", "reload"})).expect_error(1, "systemctl reload");
    EXPECT_TRUE(ask("status").starts_with("New: "));
}

TEST_F(Hosting, AnUnreadableListStopsTheServerAndIsLeftAsItIs) {
    for (const std::string name : {"bans.toml", "admins.toml", "allowed.toml"}) {
        const std::string text = "bans = [{ address = 127.0.0.1 }]\nversion = 1\n";
        files.write(name, text);
        Process(command({})).expect_error(2, name + " line 1: put text in straight quotes");
        EXPECT_EQ(files.read(name), text);
        std::filesystem::remove(files.path / name);
    }
}

TEST_F(Hosting, TwoServersShareTheirBansAndALockedDirectoryStallsNeither) {
    Process other(command({}));
    ASSERT_TRUE(eventually([&] { return contains(other.out(), "listening on"); }));
    Process guest({BUCKSHOT_SERVER_PROGRAM, "--data-dir", files.path, "--command", "status"});
    ASSERT_EQ(guest.finish(), 0);
    start({"--practice"});
    GameClient ann = player("Ann");
    ASSERT_TRUE(enters_run(ann));
    {
        const storage::DirectoryLock lock(files.path);
        Process caller(command({"--command", "ban 10.0.0.7"}));
        ASSERT_TRUE(logs("command: ban"));
        const Instant asked = Clock::now();
        EXPECT_TRUE(contains(ask("bans"), "10.0.0.7"));
        EXPECT_LT(Clock::now() - asked, 1500ms) << "the server waited for the lock";
    }
    tell("quit");
    port = 0;
    EXPECT_TRUE(eventually([&] { return contains(ask("bans"), "10.0.0.7"); }));
}

TEST_F(Hosting, AKilledServersPlayersAreBackInTheirWaveWithTheirBuilds) {
    // Two builds that the game would give nobody by itself, in the lull before wave 3.
    const IdentitySecret secret = load_identity_secret(bot_files.path, warnings);
    Checkpoint lull{.seed = 5, .wave = 2};
    for (const Upgrade upgrade : {Upgrade::fire, Upgrade::multi_shot}) {
        const auto index = static_cast<std::uint32_t>(lull.players.size());
        lull.players.push_back({.name = "Saved", .key = secret.player(index).key()});
        lull.players.back().build.upgrades[upgrade] = 3;
    }
    ASSERT_TRUE(server::SaveDirectory(files.path, SaveKind::dedicated)
                    .store({.id = RunId{1}, .autosave = lull}, warnings));
    const Strings flags{"--mode", "campaign", "--practice", "--report", files.path / "report"};
    Strings first_flags = flags;
    first_flags.emplace_back("--continue");
    start(first_flags);
    Process crew =
        bots({"--count", "2", "--data-dir", bot_files.path, "--report", bot_files.path / "report"});
    ASSERT_TRUE(eventually([&] { return autosave().wave == 3; })) << server->out();

    kill_server();
    const Instant killed = Clock::now();
    start(flags);
    EXPECT_TRUE(contains(server->out(), "resuming the campaign from its autosave, at the start of wave 3"));
    ASSERT_TRUE(logs("run 1 begins") && logs("as player 2")) << server->out();
    GameClient watcher = player("Watcher");
    ASSERT_TRUE(play_until(watcher, [&] { return watcher.in_run() && watcher.view().players.size() == 3; }));
    EXPECT_LT(Clock::now() - killed, 15s);
    EXPECT_EQ(watcher.view().wave, 3);
    for (const Checkpoint::SavedPlayer& saved : lull.players) {
        EXPECT_TRUE(play_until(watcher, [&] {
            return std::ranges::count(watcher.view().players, saved.build, &PlayerView::build) == 1;
        }));
    }
    tell("quit");
    EXPECT_EQ(server->finish(), 0);
    EXPECT_EQ(value_of(files.read("report"), "resumed"), "true");
    EXPECT_TRUE(contains(files.read("history.jsonl"), "\"resumed\":true"));
    crew.signal(SIGTERM);
    EXPECT_EQ(crew.finish(), 0);
    EXPECT_EQ(value_of(bot_files.read("report"), "rejoins"), "1");
}

TEST_F(Hosting, AKilledPlayerHasTheirSeatBackOnAFullServer) {
    start({"--max-players", "1", "--practice"});
    {
        const Process killed = bots({"--data-dir", bot_files.path, "--name", "Ann"});
        ASSERT_TRUE(logs("run 1 begins"));
    }
    bots({"--name", "Ann"}).expect_error(1, "full");
    const Instant restarted = Clock::now();
    const Process again = bots({"--data-dir", bot_files.path, "--name", "Ann"});
    ASSERT_TRUE(logs("Ann is back")) << server->out();
    EXPECT_LT(Clock::now() - restarted, 5s);
    EXPECT_TRUE(contains(ask("status"), "wave 1"));
    EXPECT_FALSE(contains(server->out(), "as player 2"));
}

} // namespace
} // namespace buckshot
