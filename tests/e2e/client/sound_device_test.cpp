// SDL's disk driver stands in for a sound card. It writes to a file, and loses its device when a write fails.

#include "tests/e2e/client/client.hpp"

#include <thread>

namespace buckshot::app {
namespace {

struct SoundDevice : testing::Test {
    void start_with(const std::filesystem::path& output) {
        connect_to(output);
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", (scratch.path / "socket").c_str(), 1);
        client.restart();
    }

    /// Decides what the game finds when it next opens the device.
    void connect_to(const std::filesystem::path& output) const {
        std::filesystem::remove(scratch.path / "socket");
        std::filesystem::create_symlink(output, scratch.path / "socket");
    }

    /// The audio thread runs on the real clock, so this waits on both.
    bool hears(const std::string& file) {
        for (int tries = 0; tries < 500; ++tries) {
            client.wait(100ms);
            std::this_thread::sleep_for(10ms);
            if (std::filesystem::exists(scratch.path / file) &&
                scratch.read(file).find_first_not_of('\0') != std::string::npos) {
                return true;
            }
        }
        return false;
    }

    TempDirectory scratch;
    Client client;
};

TEST_F(SoundDevice, TheMusicReturnsWithADeviceThatWent) {
    start_with("/dev/full");
    connect_to(scratch.path / "gone/speaker");
    client.wait(5s);
    connect_to(scratch.path / "speaker");
    EXPECT_TRUE(hears("speaker"));
}

TEST_F(SoundDevice, OneThatComesAfterTheStartIsUsed) {
    start_with(scratch.path / "gone/speaker");
    client.wait(5s);
    connect_to(scratch.path / "speaker");
    EXPECT_TRUE(hears("speaker"));
}

TEST_F(SoundDevice, AHiddenWindowGivesItUpUntilItIsShown) {
    start_with(scratch.path / "first");
    ASSERT_TRUE(hears("first"));
    SDL_HideWindow(client.app->window().handle());
    client.wait(5s);
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    connect_to(scratch.path / "second");
    SDL_ShowWindow(client.app->window().handle());
    EXPECT_TRUE(hears("second"));
}

} // namespace
} // namespace buckshot::app
