#include "client/embedded/embedded_server.hpp"
#include "client/render/canvas.hpp"
#include "common/base/version.hpp"
#include "common/net/udp_transport.hpp"
#include "tests/client/store/scratch.hpp"

#include <SDL_image.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace buckshot {
namespace {

using Strings = std::vector<std::string>;

std::vector<char*> pointers_to(Strings& strings) {
    std::vector<char*> pointers;
    for (std::string& text : strings) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// The built program, as a process of its own.
struct Program : testing::Test {
    void start(Strings arguments) {
        arguments.insert(arguments.begin(),
                         {BUCKSHOT_CLIENT_PROGRAM, "--bind", "127.0.0.1", "--data-dir", files.path});
        posix_spawn_file_actions_t outputs;
        posix_spawn_file_actions_init(&outputs);
        for (const auto& [stream, name] : {std::pair{STDOUT_FILENO, "out"}, {STDERR_FILENO, "err"}}) {
            posix_spawn_file_actions_addopen(&outputs, stream, (files.path / name).c_str(),
                                             O_WRONLY | O_CREAT | O_TRUNC, 0600);
        }
        const int error = posix_spawn(&process, BUCKSHOT_CLIENT_PROGRAM, &outputs, nullptr,
                                      pointers_to(arguments).data(), pointers_to(environment).data());
        posix_spawn_file_actions_destroy(&outputs);
        if (error != 0) {
            throw std::system_error(error, std::generic_category());
        }
    }

    /// Its exit status, or -1 if a signal killed it.
    [[nodiscard]] int finish() const {
        int status = 0;
        waitpid(process, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    void expect_error(const Strings& arguments, int status, const std::string& words) {
        start(arguments);
        EXPECT_EQ(finish(), status) << testing::PrintToString(arguments);
        const std::string error = files.read("err");
        EXPECT_EQ(std::ranges::count(error, '\n'), 1) << error;
        EXPECT_NE(error.find(words), std::string::npos) << error;
    }

    [[nodiscard]] bool holds(std::string_view file, std::string_view words) const {
        return files.read(file).find(words) != std::string::npos;
    }

    Scratch files;
    Strings environment{"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"};
    pid_t process = 0;
};

TEST_F(Program, AnswersHelpAndVersionWithoutADisplay) {
    environment.clear();
    start({"--help"});
    EXPECT_EQ(finish(), 0);
    EXPECT_TRUE(holds("out", "--screenshot"));
    start({"--version"});
    EXPECT_EQ(finish(), 0);
    EXPECT_TRUE(holds("out", game_version()));
}

TEST_F(Program, AWrongFlagIsOneLineAndStatus2) {
    expect_error({"--fly"}, 2, "--fly");
    expect_error({"--mode", "golf"}, 2, "golf");
    expect_error({"--connect", "127.0.0.1:99999"}, 2, "--connect");
    expect_error({"--host", "--connect", "127.0.0.1"}, 2, "--host");
    expect_error({"--name", std::string(17, 'n')}, 2, "--name");
    expect_error({"--report", "/dev/null/report.json"}, 2, "report.json");
    expect_error({"--screenshot", "/dev/null/shot.png"}, 2, "shot.png");
    for (const char* size : {"big", "640", "640x", "x360", "100x100", "640x360x2", "99999x360", "-640x360"}) {
        expect_error({std::string("--window=") + size}, 2, "480x270");
    }
}

TEST_F(Program, AMissingDisplayIsOneLineAndStatus1) {
    environment = {"SDL_AUDIODRIVER=dummy"};
    expect_error({"--quit-after", "1"}, 1, "no display");
}

TEST_F(Program, ABusyPortIsOneLineAndStatus1) {
    const EmbeddedServer rival({}, ListenSettings{.bind = loopback_ip, .port = 0});
    const std::string port = std::to_string(rival.port());
    expect_error({"--host", "--port", port, "--quit-after", "1"}, 1, port);
}

TEST_F(Program, ARefusedJoinIsOneLineAndStatus1) {
    const EmbeddedServer server({}, ListenSettings{.bind = loopback_ip, .port = 0, .password = "right"});
    expect_error({"--connect", "127.0.0.1:" + std::to_string(server.port()), "--password", "wrong",
                  "--quit-after", "20"},
                 1, "password");
}

TEST_F(Program, ADeadAddressIsOneLineAndStatus1) {
    const UdpListener deaf = listen_udp(loopback_ip, 0, {});
    const std::string address = "127.0.0.1:" + std::to_string(deaf.port);
    expect_error({"--connect", address, "--window", "480x270", "--quit-after", "20", "--report",
                  files.path / "report"},
                 1, address);
    EXPECT_TRUE(holds("report", "\"joined\": false"));
}

TEST_F(Program, PlaysWithoutAnAudioDeviceAndWritesItsReportAndScreenshot) {
    environment = {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none"};
    start({"--autoplay", "--window", "800x600", "--quit-after", "1.5", "--report", files.path / "report",
           "--screenshot", files.path / "shot.png"});
    EXPECT_EQ(finish(), 0);
    EXPECT_EQ(files.read("err"), "");
    for (const char* words : {"\"joined\": true", "\"hits_seen\"", "\"frame_ms_p50\"", "\"frame_ms_p99\""}) {
        EXPECT_TRUE(holds("report", words)) << words;
    }
    const render::Surface shot(IMG_Load((files.path / "shot.png").c_str()));
    ASSERT_TRUE(shot);
    EXPECT_EQ((render::Point{shot->w, shot->h}), (render::Point{800, 600}));
}

TEST_F(Program, ASignalEndsItCleanly) {
    for (const int signal : {SIGINT, SIGTERM}) {
        // The notice about a damaged file tells that the first frame has come.
        files.write("settings.toml", "garbage");
        const std::string report = "report " + std::to_string(signal);
        start({"--start", "--window", "480x270", "--quit-after", "60", "--report", files.path / report});
        for (int tries = 0; tries < 2000 && !holds("err", "settings.toml"); ++tries) {
            std::this_thread::sleep_for(10ms);
        }
        kill(process, signal);
        const Instant sent = Clock::now();
        EXPECT_EQ(finish(), 0);
        EXPECT_LT(Clock::now() - sent, 30s) << "it was --quit-after that ended it";
        EXPECT_TRUE(holds(report, "\"frame_ms_p99\""));
    }
}

} // namespace
} // namespace buckshot
