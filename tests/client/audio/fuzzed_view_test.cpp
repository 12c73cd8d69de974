#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/ongoing_sounds.hpp"
#include "client/audio/game/playlist.hpp"
#include "client/audio/game/status_sounds.hpp"
#include "client/audio/synth/song_parser.hpp"
#include "tests/client/fuzzed_views.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::audio {
namespace {

TEST(FuzzedViewAudio, RequestsOnlyExistingSongsWithValidGainAndPan) {
    FuzzedViews views(1);
    LowHpHeartbeat heartbeat;
    ShieldHum shield;
    OngoingSounds ongoing;
    std::set<std::string> effects;
    std::set<std::string> tunes;
    for (std::uint32_t frame = 0; frame < 1200; ++frame) {
        const View view = views.next(frame / 50, modes[frame % modes.size()].mode, tuning::max_wave);
        std::ignore = heartbeat.beats(view);
        std::ignore = shield.next_sound(view);
        tunes.emplace(tune_for(view).value_or("title"));
        std::vector<SoundRequest> requests = sounds_for_events(view);
        std::ranges::copy(ongoing.next_sounds(view), std::back_inserter(requests));
        for (const SoundRequest& request : requests) {
            ASSERT_TRUE(request.gain > 0 && request.gain <= 1 && std::abs(request.pan) <= 1)
                << request.song();
            effects.emplace(request.song());
        }
    }

    EXPECT_GT(effects.size(), 60U);
    for (const std::string& effect : effects) {
        EXPECT_TRUE(find_effect(effect)) << effect;
    }
    for (const std::string& tune : tunes) {
        EXPECT_TRUE(has_tune(tune)) << tune;
    }
}

} // namespace
} // namespace buckshot::audio
