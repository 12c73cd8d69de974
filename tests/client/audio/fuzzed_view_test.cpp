#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/playlist.hpp"
#include "client/audio/game/status_sounds.hpp"
#include "client/audio/synth/song_parser.hpp"
#include "tests/client/fuzzed_views.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::audio {
namespace {

TEST(WildSound, AsksOnlyForScoresThatExistAtGainsThatAreSafe) {
    WildViews wild(1);
    Heart heart;
    ShieldHum shield;
    std::set<std::string> effects;
    std::set<std::string> tunes;
    for (std::uint32_t frame = 0; frame < 1200; ++frame) {
        const View view = wild.next(frame / 50, modes[frame % modes.size()].mode, rules::max_wave);
        std::ignore = heart.beats(view);
        std::ignore = shield.sounds_in(view);
        tunes.emplace(tune_for(view).value_or("title"));
        for (const Cue& cue : cues_for(view, view.players.empty() ? Vec2{} : view.players[0].position)) {
            ASSERT_TRUE(cue.gain > 0 && cue.gain <= 1 && std::abs(cue.pan) <= 1) << cue.score();
            effects.emplace(cue.score());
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
