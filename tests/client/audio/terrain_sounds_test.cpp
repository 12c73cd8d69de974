// The sounds of terrain, dangers and objectives.

#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/objective_start.hpp"
#include "client/audio/game/ongoing_sounds.hpp"
#include "tests/client/audio/audio_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::audio {
namespace {

/// The one song that a view's events play. Empty for silence.
std::string_view only_song(const View& view) {
    const std::vector<SoundRequest> requests = sounds_for_events(view);
    EXPECT_LE(requests.size(), 1U);
    return requests.empty() ? "" : requests.front().song();
}

std::string_view song_of_change(Tile before, Tile after) {
    return only_song(view_of_tile_event(EventKind::tile_changed, before, after));
}

TEST(TerrainSounds, EachMaterialIsHitAndBreaksInItsOwnWay) {
    std::set<std::string_view> songs;
    for (const Tile tile : {Tile::fence, Tile::hedge, Tile::wall, Tile::bones}) {
        songs.insert(only_song(view_of_tile_event(EventKind::tile_hit, tile, tile)));
        songs.insert(song_of_change(tile, Tile::rubble));
    }
    songs.erase("");
    EXPECT_EQ(songs.size(), 8U);
}

TEST(TerrainSounds, AChangeSoundsLikeWhatHappened) {
    EXPECT_EQ(song_of_change(Tile::hedge, Tile::fire), "tiles/ignite");
    EXPECT_EQ(song_of_change(Tile::keg, Tile::lit_keg), "tiles/fuse");
    EXPECT_EQ(song_of_change(Tile::water, Tile::ice), "tiles/freeze");
    EXPECT_EQ(song_of_change(Tile::rubble, Tile::bones), "tiles/regrow");
    EXPECT_EQ(song_of_change(Tile::rook, Tile::rubble), "tiles/break_stone");
    EXPECT_EQ(song_of_change(Tile::rook, Tile::flagstone), "");
    EXPECT_EQ(song_of_change(Tile::ringing_bell, Tile::bell), "");

    View cracked = view_of_tile_event(EventKind::tile_changed, Tile::fence, Tile::fence);
    cracked.terrain.set(TilePos::at(here), {Tile::fence, true}, 0);
    EXPECT_EQ(only_song(cracked), "tiles/crack");
}

TEST(TerrainSounds, GasDiffersFromPowderAndAPoolFromAPit) {
    EXPECT_EQ(only_song(view_of_tile_event(EventKind::explosion, {}, Tile::gas)), "dangers/gas");
    EXPECT_EQ(only_song(view_of_tile_event(EventKind::explosion, {}, Tile::ash)), "dangers/keg");
    EXPECT_EQ(only_song(view_of_tile_event(EventKind::fell, {}, Tile::pool)), "dangers/splash");
    EXPECT_EQ(only_song(view_of_tile_event(EventKind::fell, {}, Tile::pit)), "dangers/fall");
}

TEST(TerrainSounds, AWholeLevelBreakingAtOnceIsOneSound) {
    View view = view_of_tile_event(EventKind::tile_changed, Tile::wall, Tile::rubble);
    whole_grid.for_each([&view](TilePos pos) {
        const Tile tile = pos.x % 2 == 0 ? Tile::hedge : Tile::fence;
        view.events.push_back({.kind = EventKind::tile_changed,
                               .position = pos.centre(),
                               .number = static_cast<std::uint32_t>(tile)});
    });
    EXPECT_EQ(only_song(view), "tiles/break_stone");
}

TEST(ObjectiveSounds, OneJinglePlaysAtATime) {
    const auto song_of_all = [](std::initializer_list<EventKind> kinds) {
        View view = view_of({});
        for (const EventKind kind : kinds) {
            view.events.push_back(event_at(kind, PlayerId::none));
        }
        return only_song(view);
    };
    EXPECT_EQ(song_of_all({EventKind::objective_step, EventKind::objective_done}), "objectives/done");
    EXPECT_EQ(song_of_all({EventKind::objective_loss, EventKind::objective_failed, EventKind::lull}),
              "objectives/failed");
    EXPECT_EQ(song_of_all({EventKind::road_taken, EventKind::wave}), "road_taken");
}

TEST(ObjectiveSounds, EachObjectiveIsAnnouncedOnce) {
    ObjectiveStart start;
    const auto sounds_with = [&start](const std::optional<ObjectiveState>& objective) {
        return start.detect(
            {.match_state = {.mode = CampaignState{.phase = CampaignPhase::wave, .objective = objective}}});
    };
    EXPECT_FALSE(sounds_with(std::nullopt));
    EXPECT_TRUE(sounds_with(ObjectiveState{}));
    EXPECT_FALSE(sounds_with(ObjectiveState{}));
    EXPECT_FALSE(sounds_with(ObjectiveState{.status = ObjectiveStatus::failed}));
    EXPECT_TRUE(sounds_with(ObjectiveState{}));
}

std::multiset<std::string_view> ongoing_songs_in_three_seconds(View view) {
    OngoingSounds ongoing;
    std::multiset<std::string_view> songs;
    for (Ticks tick = 0; tick < to_ticks(3s); ++tick) {
        view.tick = tick;
        for (const SoundRequest& request : ongoing.next_sounds(view)) {
            songs.insert(request.song());
        }
    }
    return songs;
}

TEST(OngoingSounds, WorkIsHeardOnlyWhileItGoesOn) {
    const auto heard = [](auto... entity) {
        return ongoing_songs_in_three_seconds(view_of_entity(entity...));
    };
    EXPECT_EQ(heard(EntityType::villager, Pose::attacking).count("objectives/cutting"), 10U);
    EXPECT_TRUE(heard(EntityType::villager, Pose::idle).empty());
    EXPECT_TRUE(
        heard(EntityType::beacon, Pose::attacking, std::uint8_t{14}).contains("objectives/kindling_3"));
    EXPECT_TRUE(heard(EntityType::chess_piece, Pose::windup).contains("voices/chess_piece/warn"));

    View escort = view_of_entity(EntityType::cart, Pose::idle);
    EXPECT_TRUE(ongoing_songs_in_three_seconds(escort).empty());
    escort.entities[0].velocity = {40, 0};
    EXPECT_TRUE(ongoing_songs_in_three_seconds(escort).contains("objectives/cart_creak"));
    escort.outcome = Outcome::lost;
    EXPECT_TRUE(ongoing_songs_in_three_seconds(escort).empty());
}

TEST(OngoingSounds, FireAndRainAreHeardAndAPauseStopsThem) {
    View view = view_of_tile_event(EventKind::tile_changed, Tile::hedge, Tile::fire);
    view.match_state.mode = CampaignState{.road = Road::storm};
    OngoingSounds ongoing;
    const std::vector<SoundRequest> requests = ongoing.next_sounds(view);
    ASSERT_EQ(requests.size(), 2U);
    EXPECT_EQ(requests[0].sound, Sound::fire);
    EXPECT_EQ(requests[1].sound, Sound::rain);
    EXPECT_TRUE(ongoing.next_sounds(view).empty());
}

} // namespace
} // namespace buckshot::audio
