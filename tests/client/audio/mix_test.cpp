#include "client/audio/game/audio.hpp"
#include "client/audio/synth/song_parser.hpp"
#include "client/audio/synth/synth.hpp"
#include "tests/client/audio/audio_fixture.hpp"
#include "tests/client/audio/signal.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>
#include <utility>

namespace buckshot::audio {
namespace {

/// The real device, on SDL's disk driver. It writes into a small pipe, so it runs only as fast as the
/// test listens, and at most `max_latency` ahead.
class Speaker {
public:
    static constexpr Samples max_latency = 100ms;

    Speaker() {
        std::signal(SIGPIPE, SIG_IGN);
        EXPECT_EQ(pipe(pipe_.data()), 0);
        fcntl(pipe_[0], F_SETPIPE_SZ, pipe_bytes);
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", ("/dev/fd/" + std::to_string(pipe_[1])).c_str(), 1);
        setenv("SDL_DISKAUDIODELAY", "0", 1);
        audio_.emplace();
        close(pipe_[1]);
        let_device_catch_up();
    }
    /// Closing the pipe first unblocks the audio thread, which is waiting to write.
    ~Speaker() { close(pipe_[0]); }
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    Audio* operator->() { return &*audio_; }

    std::vector<StereoSample> listen(Samples time) {
        const auto wanted = static_cast<std::ptrdiff_t>(frames_in(time));
        while (std::ssize(buffered_) < wanted) {
            std::array<StereoSample, pipe_bytes / sizeof(StereoSample)> page{};
            if (read(pipe_[0], page.data(), pipe_bytes) != pipe_bytes) {
                throw std::runtime_error("the device has stopped");
            }
            buffered_.insert(buffered_.end(), page.begin(), page.end());
            let_device_catch_up();
        }
        std::vector<StereoSample> samples(buffered_.begin(), buffered_.begin() + wanted);
        buffered_.erase(buffered_.begin(), buffered_.begin() + wanted);
        return samples;
    }

    std::vector<StereoSample> listen_to(const Event& event) {
        audio_->play_events(view_of({event}));
        return listen(1s);
    }

private:
    static constexpr int pipe_bytes = 4096;

    /// Whether the audio thread is blocked in a write.
    static bool device_is_waiting() {
        return std::ranges::any_of(std::filesystem::directory_iterator("/proc/self/task"),
                                   [](const auto& thread) {
                                       long call = -1;
                                       std::ifstream(thread.path() / "syscall") >> call;
                                       return call == SYS_write;
                                   });
    }

    /// Waits until the device has filled the pipe and mixed the next block, so that which block a sound
    /// starts in does not depend on machine load.
    void let_device_catch_up() const {
        pollfd written{pipe_[0], POLLIN, 0};
        for (const Instant end = Clock::now() + 30s; poll(&written, 1, 1) != 1 || !device_is_waiting();) {
            if (Clock::now() > end) {
                throw std::runtime_error("the device has stopped");
            }
            std::this_thread::yield();
        }
    }

    std::array<int, 2> pipe_{};
    std::vector<StereoSample> buffered_;
    std::optional<Audio> audio_;
};

TEST(Mix, SoundsArePannedAndDoNotInheritTheChannelsLastPan) {
    Speaker speaker;
    for (const float east : {-600.0F, 600.0F, 0.0F, -600.0F}) {
        const auto shot = speaker.listen_to(event_at(EventKind::shot, teammate, east));
        const double expected = east == 0 ? 1 : (east < 0 ? 0.25 : 4);
        EXPECT_NEAR(rms(shot, &StereoSample::right) / rms(shot) / expected, 1, 0.05) << east;
    }
}

TEST(Mix, ConsecutiveShotsSoundDifferent) {
    Speaker speaker;
    float last = 0;
    for (int shot = 0; shot < 8; ++shot) {
        const float loudest = peak(speaker.listen_to(event_at(EventKind::shot, me)));
        EXPECT_GT(loudest, 0.6);
        EXPECT_NE(loudest, std::exchange(last, loudest));
    }
}

TEST(Mix, MenuSoundsAndTheHeartbeatAreAudible) {
    Speaker speaker;
    for (const Sound sound :
         {Sound::menu_move, Sound::menu_confirm, Sound::menu_back, Sound::menu_error, Sound::chat}) {
        speaker->play(sound);
        EXPECT_GT(peak(speaker.listen(500ms)), 0.1) << def(sound).id;
    }
    speaker->play_events(view_of({}));
    EXPECT_EQ(peak(speaker.listen(500ms)), 0);
    speaker->play_events(view_of({}, 10));
    EXPECT_GT(peak(speaker.listen(500ms)), 0.1);
}

TEST(Mix, VolumesScaleEffects) {
    Speaker speaker;
    const auto ping = [&](Volumes volumes) {
        speaker->set_volumes(volumes);
        return peak(speaker.listen_to(event_at(EventKind::map_ping, me)));
    };
    const float full = ping({});
    EXPECT_NEAR(ping({.master = 0.5F}) / full, 0.25, 0.01);
    EXPECT_NEAR(ping({.effects = 0.5F}) / full, 0.25, 0.01);
    EXPECT_GT(ping({.effects = 0.05F}), 0);
    EXPECT_EQ(ping({.music = 0}), full);
    EXPECT_EQ(ping({.master = 7, .effects = 7}), full);
    for (const float silent : {0.0F, -1.0F, NAN}) {
        EXPECT_EQ(ping({.master = silent}), 0);
        EXPECT_EQ(ping({.effects = silent}), 0);
    }
}

TEST(Mix, VolumesApplyToWhatIsPlaying) {
    Speaker speaker;
    speaker->play_tune("battle");
    speaker->play_events(view_of({event_at(EventKind::game_over, me)}));
    const auto level = [&](Volumes volumes) {
        speaker->set_volumes(volumes);
        speaker.listen(Speaker::max_latency);
        return peak(speaker.listen(200ms));
    };
    EXPECT_GT(level({.effects = 0}), 0.05);
    EXPECT_EQ(level({.effects = 0, .music = 0}), 0);
    EXPECT_GT(level({.music = 0}), 0.05);
    EXPECT_EQ(level({.master = 0}), 0);
}

TEST(Mix, ATuneMayBeStartedOrStoppedEveryFrame) {
    Speaker speaker;
    std::vector<StereoSample> heard;
    for (int frame = 0; frame < 20; ++frame) {
        speaker->play_tune("title");
        const auto block = speaker.listen(Speaker::max_latency);
        heard.insert(heard.end(), block.begin(), block.end());
    }
    Synth synth(load_tune("title"), Repeat::forever);
    std::vector<StereoSample> tune(heard.size());
    synth.render(tune);
    EXPECT_NEAR(rms(heard) / rms(tune), 1, 0.05);

    for (int frame = 0; frame < 7; ++frame) {
        speaker->stop_tune();
        speaker.listen(Speaker::max_latency);
    }
    EXPECT_EQ(peak(speaker.listen(1s)), 0);
    speaker->play_tune("title");
    EXPECT_GT(peak(speaker.listen(1s)), 0.05);
}

TEST(Mix, AFloodOfEventsNeitherClipsNorMasksThePlayersShot) {
    Speaker speaker;
    speaker->play_tune("battle");
    Random random{5};
    const auto loudest_rms = [&](bool fires) {
        double loudest = 0;
        for (int frame = 0; frame < 20; ++frame) {
            View view = many_events(random);
            if (fires && frame == 0) {
                view.events.push_back(event_at(EventKind::shot, me));
            }
            speaker->play_events(view);
            const auto heard = speaker.listen(25ms);
            EXPECT_LT(peak(heard), 0.9);
            loudest = std::max(loudest, rms(heard));
        }
        return loudest;
    };
    // Skip the first second, while repeat attenuation turns the kill sounds down.
    loudest_rms(false);
    loudest_rms(false);
    for (int round = 0; round < 4; ++round) {
        const double without_shot = loudest_rms(false);
        EXPECT_GT(loudest_rms(true), 1.3 * without_shot);
    }
}

TEST(Mix, FourLocalPlayersFiringTogetherAreAllHeardAndDoNotClip) {
    Speaker speaker;
    speaker->play_tune("battle");
    speaker.listen(500ms);
    const double music = rms(speaker.listen(500ms));
    // In the same frame, and then each a frame or two after the last.
    for (const std::size_t frames_apart : {0U, 1U, 2U}) {
        std::vector<StereoSample> heard;
        for (std::size_t frame = 0; frame < 12; ++frame) {
            View view = four_corners_view();
            for (std::size_t i = 0; i < view.players.size(); ++i) {
                if (frame == i * frames_apart) {
                    view.events.push_back({.kind = EventKind::shot,
                                           .position = view.players[i].position,
                                           .player = view.players[i].id});
                }
            }
            speaker->play_events(view);
            std::ranges::copy(speaker.listen(17ms), std::back_inserter(heard));
        }
        EXPECT_LT(peak(heard), 0.9) << frames_apart;
        EXPECT_GT(rms(heard, &StereoSample::left), 1.5 * music) << frames_apart;
        EXPECT_GT(rms(heard, &StereoSample::right), 1.5 * music) << frames_apart;
        speaker.listen(500ms);
    }
}

TEST(Mix, TheDrumAtFullRateNeitherClipsNorMasksAWarning) {
    Build build{.loadout = {.gun = Gun::drum}};
    build.upgrades[Upgrade::hair_trigger] = UpgradeDef::highest_level;
    build.upgrades[Upgrade::fire] = 1;
    build.relics[Relic::imp] = true;
    View view = view_of({});
    view.players[0].build = build;
    view.primary()->stats = apply_build({}, build);
    Speaker speaker;
    std::uint32_t shots = 0;
    // The warning comes from the right, so it is what the right channel has over the left.
    const auto warning_level = [&](bool fires) {
        std::vector<StereoSample> heard;
        for (Ticks tick = 0; tick < to_ticks(1s); ++tick) {
            view.events.clear();
            if (fires && tick % view.primary()->stats.cooldown == 0) {
                view.events.push_back(
                    {.kind = EventKind::shot, .position = here, .player = me, .number = ++shots});
            }
            if (tick == to_ticks(500ms)) {
                view.events.push_back(event_at(EventKind::windup, PlayerId::none, 300));
            }
            speaker->play_events(view);
            std::ranges::copy(speaker.listen(17ms), std::back_inserter(heard));
        }
        EXPECT_LT(peak(heard), 0.7);
        EXPECT_LT(rms(heard), 0.15);
        for (StereoSample& sample : heard) {
            sample.left -= sample.right;
        }
        return rms(heard);
    };
    const double alone = warning_level(false);
    EXPECT_GT(alone, 0.001);
    EXPECT_GT(warning_level(true), 0.85 * alone);
}

TEST(Mix, ASecondAudioIsSilentAndLeavesTheFirstAlone) {
    Speaker speaker;
    EXPECT_TRUE(speaker->has_device());
    EXPECT_FALSE(Audio().has_device());
    EXPECT_GT(peak(speaker.listen_to(event_at(EventKind::shot, me))), 0.5);
}

TEST(Mix, AMissingSoundCardPrintsNothing) {
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "no_such_card", 1);
    testing::internal::CaptureStderr();
    const bool has_device = Audio().has_device();
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_FALSE(has_device);
}

TEST(Mix, WithNoDeviceEverythingStillWorks) {
    // The first driver fails when SDL's audio starts, and the second when the device opens.
    for (const char* driver : {"none", "disk"}) {
        setenv("SDL_AUDIODRIVER", driver, 1);
        setenv("SDL_DISKAUDIOFILE", "/dev/null/nowhere", 1);
        Audio audio;
        EXPECT_FALSE(audio.has_device());
        audio.set_volumes({});
        audio.play_tune("title");
        audio.play(Sound::menu_confirm);
        audio.play_events(view_of({event_at(EventKind::shot, me)}, 1));
        audio.stop_tune();
        EXPECT_THROW(audio.play_tune("polka"), std::out_of_range);
    }
}

} // namespace
} // namespace buckshot::audio
