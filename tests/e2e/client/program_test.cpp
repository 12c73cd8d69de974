#include "client/embedded/embedded_server.hpp"
#include "client/gfx/canvas.hpp"
#include "common/base/version.hpp"
#include "common/net/udp/udp_network.hpp"
#include "tests/e2e/process.hpp"
#include "tests/support/loopback.hpp"

#include <SDL_image.h>
#include <nlohmann/json.hpp>

namespace buckshot {
namespace {

struct Program : testing::Test {
    [[nodiscard]] Process start(Strings arguments) const {
        arguments.insert(arguments.begin(),
                         {BUCKSHOT_CLIENT_PROGRAM, "--bind", "127.0.0.1", "--data-dir", files.path});
        return Process(arguments, environment);
    }

    void expect_error(const Strings& arguments, int status, const std::string& words) const {
        start(arguments).expect_error(status, words);
    }

    TempDirectory files;
    Strings environment{"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"};
};

TEST_F(Program, AnswersHelpAndVersionWithoutADisplay) {
    environment.clear();
    Process help = start({"--help"});
    EXPECT_EQ(help.finish(), 0);
    EXPECT_TRUE(contains(help.out(), "--screenshot"));
    Process version = start({"--version"});
    EXPECT_EQ(version.finish(), 0);
    EXPECT_TRUE(contains(version.out(), game_version()));
}

TEST_F(Program, AWrongFlagIsOneLineAndStatus2) {
    expect_error({"--fly"}, 2, "--fly");
    expect_error({"--mode", "golf"}, 2, "golf");
    expect_error({"--connect", "127.0.0.1:99999"}, 2, "--connect");
    expect_error({"--host", "--connect", "127.0.0.1"}, 2, "--host");
    for (const char* count : {"0", "5", "two"}) {
        expect_error({"--local-players", count}, 2, "--local-players");
    }
    expect_error({"--spectate"}, 2, "--connect");
    expect_error({"--spectate", "--connect", "127.0.0.1", "--local-players", "2"}, 2, "--local-players");
    expect_error({"--name", std::string(17, 'n')}, 2, "--name");
    expect_error({"--report", "/dev/null/report.json"}, 2, "report.json");
    expect_error({"--screenshot", "/dev/null/shot.png"}, 2, "shot.png");
    for (const char* size : {"big", "640", "640x", "x360", "100x100", "640x360x2", "99999x360", "-640x360",
                             "270x479", "479x270", "269x480"}) {
        expect_error({std::string("--window=") + size}, 2, "480x270");
    }
}

TEST_F(Program, AMissingDisplayIsOneLineAndStatus1) {
    environment = {"SDL_AUDIODRIVER=dummy"};
    expect_error({"--quit-after", "1"}, 1, "no display");
}

TEST_F(Program, ABusyPortIsOneLineAndStatus1) {
    const EmbeddedServer port_owner({}, ListenSettings{.bind = loopback_ip, .port = 0}, udp_network());
    const std::string port = std::to_string(port_owner.port());
    expect_error({"--host", "--port", port, "--quit-after", "1"}, 1, port);
}

TEST_F(Program, ARefusedJoinIsOneLineAndStatus1) {
    const EmbeddedServer server({}, ListenSettings{.bind = loopback_ip, .port = 0, .password = "right"},
                                udp_network());
    expect_error({"--connect", "127.0.0.1:" + std::to_string(server.port()), "--password", "wrong",
                  "--quit-after", "20"},
                 1, "password");
}

TEST_F(Program, ADeadAddressIsOneLineAndStatus1) {
    const OpenPort silent_server = listen_on_loopback();
    const std::string address = "127.0.0.1:" + std::to_string(silent_server.port);
    expect_error({"--connect", address, "--window", "480x270", "--quit-after", "20", "--report",
                  files.path / "report"},
                 1, address);
    EXPECT_TRUE(contains(files.read("report"), "\"joined\": false"));
    expect_error({"--connect", address, "--window", "480x270", "--quit-after", "0.3"}, 1, address);
}

TEST_F(Program, PlaysWithoutAnAudioDeviceAndWritesItsReportAndScreenshot) {
    environment = {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none"};
    Process game = start({"--autoplay", "--window", "800x600", "--quit-after", "1.5", "--report",
                          files.path / "report", "--screenshot", files.path / "shot.png"});
    EXPECT_EQ(game.finish(), 0);
    EXPECT_EQ(game.err(), "");
    for (const char* words : {"\"joined\": true", "\"hits_seen\"", "\"frame_ms_p50\"", "\"frame_ms_p99\""}) {
        EXPECT_TRUE(contains(files.read("report"), words)) << words;
    }
    const gfx::Surface shot(IMG_Load((files.path / "shot.png").c_str()));
    ASSERT_TRUE(shot);
    EXPECT_EQ((gfx::Point{shot->w, shot->h}), (gfx::Point{800, 600}));
}

TEST_F(Program, ASignalEndsItCleanly) {
    for (const int signal : {SIGINT, SIGTERM}) {
        // The warning about a damaged file shows that the first frame has run.
        files.write("settings.toml", "garbage");
        const std::string report = "report " + std::to_string(signal);
        Process game =
            start({"--start", "--window", "480x270", "--quit-after", "60", "--report", files.path / report});
        ASSERT_TRUE(eventually([&] { return contains(game.err(), "settings.toml"); }));
        game.signal(signal);
        EXPECT_EQ(game.finish(), 0); // `finish` times out long before --quit-after.
        EXPECT_TRUE(contains(files.read(report), "\"frame_ms_p99\""));
    }
}

TEST_F(Program, AKilledSoloCampaignGoesOnFromItsWave) {
    {
        const Process game = start({"--start", "--mode", "campaign", "--wave", "6", "--window", "480x270"});
        std::vector<std::string> warnings;
        ASSERT_TRUE(eventually([&] { return !load_saved_runs(files.path, warnings).empty(); }));
        game.signal(SIGKILL);
    }
    Process game = start(
        {"--continue", "--window", "480x270", "--quit-after", "1.5", "--report", files.path / "report"});
    EXPECT_EQ(game.finish(), 0);
    EXPECT_EQ(game.err(), "");
    EXPECT_EQ(nlohmann::json::parse(files.read("report")).at("wave"), 6);
}

TEST_F(Program, ContinueWarnsThatItOverrulesTheMode) {
    files.write("recovery.toml",
                contents_of(BUCKSHOT_SOURCE_DIR "/tests/server/dedicated/version-1/recovery.toml"));
    start({"--continue", "--mode", "classic", "--window", "480x270", "--quit-after", "0.1"})
        .expect_error(0, "warning: --continue resumes a campaign, so --mode classic is ignored");
}

TEST_F(Program, AnUnreadableBansFileStopsHostingAndIsLeftAsItIs) {
    const std::string bans = "bans = [{ address = 127.0.0.1 }]\nversion = 1\n";
    files.write("bans.toml", bans);
    expect_error({"--host", "--port", "0", "--quit-after", "1"}, 2, "bans.toml line 1");
    EXPECT_EQ(files.read("bans.toml"), bans);
}

} // namespace
} // namespace buckshot
