// What several local players, or a spectator, hear.

#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/status_sounds.hpp"
#include "tests/client/audio/audio_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::audio {
namespace {

TEST(Listeners, EachLocalPlayerHearsWhatIsNearThemOnTheirSideOfTheScreen) {
    const float nearby_gain =
        sounds_for_events(view_of({event_at(EventKind::blast, PlayerId::none, 50)})).at(0).gain;
    View view = four_corners_view();
    for (const PlayerView& player : view.players) {
        view.events = {{.kind = EventKind::blast, .position = player.position + Vec2{50, 0}}};
        const SoundRequest blast = sounds_for_events(view).at(0);
        EXPECT_EQ(blast.gain, nearby_gain);
        EXPECT_GT(blast.pan * (player.position.x < here.x ? -1.0F : 1.0F), 0.5F);
    }
    view.events = {event_at(EventKind::blast, PlayerId::none)};
    EXPECT_TRUE(sounds_for_events(view).empty()) << "the middle of the world is far from them all";
}

TEST(Listeners, EachLocalPlayersShotIsTheirOwnGunAndAVolleyComesFromTheMiddle) {
    View view = four_corners_view();
    view.local_players[3].stats.slugs = 1;
    Events volley;
    for (const PlayerView& player : view.players) {
        view.events = {volley.emplace_back(
            Event{.kind = EventKind::shot, .position = player.position, .player = player.id})};
        const SoundRequest shot = sounds_for_events(view).at(0);
        EXPECT_EQ(shot.song(), player.id == view.local_players[3].id ? "guns/slugs" : "shot");
        EXPECT_EQ(shot.gain, 1);
        EXPECT_EQ(shot.pan < 0, player.position.x < here.x);
    }
    view.events = volley;
    ASSERT_EQ(sounds_for_events(view).size(), 1U);
    EXPECT_EQ(sounds_for_events(view).front().pan, 0);
}

TEST(Listeners, AnyLocalPlayerSetsOffTheHeartbeatAndTheShieldsWarning) {
    for (std::size_t i = 0; i < max_local_players; ++i) {
        View view = four_corners_view();
        EXPECT_FALSE(LowHpHeartbeat().beats(view));
        view.players[i].hp = low_hp;
        EXPECT_TRUE(LowHpHeartbeat().beats(view));
        view.players[(i + 1) % max_local_players].powers[Power::shield] = 2 * power_warning;
        EXPECT_EQ(ShieldHum().next_sound(view), Sound::shield);
        view.players[i].powers[Power::shield] = 1;
        EXPECT_EQ(ShieldHum().next_sound(view), Sound::shield_failing);
    }
}

TEST(Listeners, ASpectatorHearsFromWhereTheWatchedPlayerIsButNotTheirHeart) {
    View view = four_corners_view();
    view.local_players.clear();
    view.events = {{.kind = EventKind::blast, .position = view.players[3].position}};
    view.watched = view.players[0].id;
    EXPECT_TRUE(sounds_for_events(view).empty());
    view.watched = view.players[3].id;
    EXPECT_EQ(sounds_for_events(view).at(0).pan, 0);
    view.players[3].hp = 1;
    EXPECT_FALSE(LowHpHeartbeat().beats(view));
}

} // namespace
} // namespace buckshot::audio
