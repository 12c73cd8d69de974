// The dedicated server and the bot program as real processes, on loopback.

#include "common/base/version.hpp"
#include "tests/e2e/server/dedicated.hpp"

#include <array>

namespace buckshot {
namespace {

struct Pipe {
    std::array<int, 2> ends{};

    Pipe() { EXPECT_EQ(pipe2(ends.data(), O_CLOEXEC), 0); }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { std::ranges::for_each(ends, close); }

    void write(std::string_view text) const {
        EXPECT_EQ(::write(ends[1], text.data(), text.size()), std::ssize(text));
    }
};

/// A client that keeps firing in one direction, and records its own kills and other players' kills.
struct TestClient {
    GameClient session;
    std::set<EntityId> own_kills;
    std::set<EntityId> others_kills;

    void play(float aim_radians) {
        session.update(Clock::now(), {Intent{.aim = Angle::from_radians(aim_radians), .fire = true}});
        for (const Event& event : session.view().events) {
            if (event.kind == EventKind::kill) {
                (event.player == session.self() ? own_kills : others_kills).insert(event.entity);
            }
        }
    }

    [[nodiscard]] bool saw_a_kill_by(const TestClient& other) const {
        return std::ranges::any_of(other.own_kills,
                                   [this](EntityId id) { return others_kills.contains(id); });
    }
};

TEST_F(Dedicated, TwoPlayersSeeEachOthersKills) {
    start({"--mode", "horde", "--population", "600", "--practice", "--seed", "1", "--report",
           files.path / "report"});
    TestClient ann{player("Ann")};
    TestClient bob{player("Bob")};
    EXPECT_TRUE(eventually([&] {
        ann.play(0);
        bob.play(tau / 2);
        return ann.saw_a_kill_by(bob) && bob.saw_a_kill_by(ann);
    }));
    server->signal(SIGTERM);
    EXPECT_EQ(server->finish(), 0);
    EXPECT_EQ(value_of(files.read("report"), "players_peak"), "2");
    EXPECT_GE(std::stoi(value_of(files.read("report"), "kills")), 2);
}

TEST_F(Dedicated, ASignalOrQuitNotifiesThePlayersAndExitsCleanly) {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP, 0}) {
        std::signal(SIGHUP, SIG_DFL); // The tests themselves may be under nohup.
        const Pipe stdin_pipe;
        start({}, {{STDIN_FILENO, stdin_pipe.ends[0]}});
        GameClient ann = player("Ann");
        ASSERT_TRUE(enters_run(ann));
        signal != 0 ? server->signal(signal) : stdin_pipe.write("quit\n");
        EXPECT_EQ(server->finish(), 0);
        EXPECT_EQ(server->err(), "");
        EXPECT_TRUE(is_disconnected(ann, EndReason::host_left));
    }
}

TEST_F(Dedicated, ABanPersistsAcrossARestart) {
    const Pipe stdin_pipe;
    start({}, {{STDIN_FILENO, stdin_pipe.ends[0]}});
    stdin_pipe.write("ban 127.0.0.1\nquit\n");
    EXPECT_EQ(server->finish(), 0);
    start();
    bots({}).expect_error(1, "banned");
}

TEST_F(Dedicated, KeepsServingWithoutStdinAndDoesNotSpin) {
    for (const Process::Streams& streams : {Process::Streams{}, {{STDIN_FILENO, Process::closed}}}) {
        start({}, streams);
        const Duration before = server->work();
        std::this_thread::sleep_for(400ms);
        EXPECT_LT(server->work() - before, 40ms) << "it is spinning";
        GameClient ann = player("Ann");
        EXPECT_TRUE(enters_run(ann));
    }
}

TEST_F(Dedicated, AnOutputThatNobodyReadsDoesNotStopTheGame) {
    start(); // Only to find a free port.
    for (const bool broken : {false, true}) {
        const Pipe stdin_pipe;
        Pipe stdout_pipe;
        if (broken) {
            close(std::exchange(stdout_pipe.ends[0], -1));
        }
        server.emplace(
            command({}), Strings{},
            Process::Streams{{STDIN_FILENO, stdin_pipe.ends[0]}, {STDOUT_FILENO, stdout_pipe.ends[1]}});
        GameClient ann = player("Ann");
        ASSERT_TRUE(enters_run(ann));
        for (int line = 0; line < 300; ++line) {
            stdin_pipe.write("help\n"); // Together, three times what a pipe holds.
        }
        stdin_pipe.write("kick Ann\nquit\n");
        EXPECT_TRUE(is_disconnected(ann, EndReason::kicked));
        EXPECT_EQ(server->finish(), 0);
    }
}

TEST_F(Dedicated, BotsPlayAndReportWhileAQueryReturnsTheStatus) {
    start({"--name", "Лес", "--password", "sesame", "--max-players", "2", "--wave", "3", "--practice"});
    Process two = bots({"--count", "2", "--password", "sesame", "--report", files.path / "report"});
    ASSERT_TRUE(eventually([&] { return contains(server->out(), "run 1 begins"); }));
    // The run can begin with one bot. The server is not full until the second has joined.
    ASSERT_TRUE(eventually([&] { return contains(server->out(), "joined as player 2 "); }));
    bots({"--password", "sesame"}).expect_error(1, "full");
    bots({"--password", "barley"}).expect_error(1, "Wrong password");

    Process query(command({"--query", " localhost:" + std::to_string(port)}));
    EXPECT_EQ(query.finish(), 0);
    const std::string version = '"' + std::string(game_version()) + '"';
    for (const auto& [key, value] : {std::pair{"name", "\"Лес\""},
                                     {"mode", "\"classic\""},
                                     {"wave", "3"},
                                     {"players", "2"},
                                     {"password", "true"},
                                     {"version", version.c_str()}}) {
        EXPECT_EQ(value_of(query.out(), key), value);
    }
    server->signal(SIGTERM);
    EXPECT_EQ(two.finish(), 0);
    EXPECT_EQ(value_of(files.read("report"), "joined"), "true");
    EXPECT_FALSE(contains(server->out(), "sesame"));
}

TEST_F(Dedicated, ASimulationReportsEveryKeyAndDependsOnlyOnItsSeed) {
    const auto simulate = [this](const char* seed) {
        Process process(command({"--simulate", "10", "--bots", "2", "--practice", "--seed", seed}));
        EXPECT_EQ(process.finish(), 0);
        return process.out();
    };
    const std::string report = simulate("5");
    for (const char* key : {"mode", "seed", "seconds", "outcome", "wave", "score", "kills", "players_peak",
                            "monsters_peak", "monsters_seen", "bosses_beaten", "state_hash", "runs", "ticks",
                            "resumed", "late_ticks", "tick_ms_mean", "tick_ms_p99"}) {
        EXPECT_NE(value_of(report, key), "missing") << key;
    }
    EXPECT_EQ(value_of(report, "ticks"), "600");
    EXPECT_EQ(value_of(report, "players_peak"), "2");
    EXPECT_EQ(value_of(simulate("5"), "state_hash"), value_of(report, "state_hash"));
    EXPECT_NE(value_of(simulate("6"), "state_hash"), value_of(report, "state_hash"));
}

TEST_F(Dedicated, PrintsHelpAndVersionAndAUsageErrorIsOneLineAndStatus2) {
    for (const char* program : {BUCKSHOT_SERVER_PROGRAM, BUCKSHOT_BOT_PROGRAM}) {
        for (const auto& [flag, words] : {std::pair{"--version", game_version()}, {"--help", "--report"}}) {
            Process process({program, flag});
            EXPECT_EQ(process.finish(), 0);
            EXPECT_TRUE(contains(process.out(), words));
        }
        Process({program, "--fly\nhigh"}).expect_error(2, "--fly");
    }
    Process({BUCKSHOT_BOT_PROGRAM}).expect_error(2, "--connect");
    Process(command({"--report", "/dev/null/report.json"})).expect_error(2, "report.json");
    files.write("bans.toml", "version = 1\n[[bans]]\naddress = \"nowhere\"\n");
    Process(command({})).expect_error(2, "bans.toml line 3");
}

TEST_F(Dedicated, ABusyPortAndADeadAddressAreOneLineAndStatus1) {
    const OpenPort silent_port = listen_on_loopback();
    port = silent_port.port;
    Process query(command({"--query", address()}));
    Process bot = bots({});
    Process(command({})).expect_error(1, "port " + std::to_string(port));
    query.expect_error(1, "no answer from " + address());
    bot.expect_error(1, "No answer from " + address());
}

} // namespace
} // namespace buckshot
