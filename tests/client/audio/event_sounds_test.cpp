#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/status_sounds.hpp"
#include "client/audio/mixer/channels.hpp"
#include "tests/client/audio/audio_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::audio {
namespace {

SoundRequest request_of(const Event& event) {
    return sounds_for_events(view_of({event})).at(0);
}

TEST(EventSounds, EveryKindOfEventHasASoundOfItsOwnExceptThoseForPopUps) {
    std::set<Sound> heard;
    for (const EventKind kind : enum_values<EventKind>()) {
        Event event = event_at(kind, me);
        event.number = kind == EventKind::tile_changed ? static_cast<std::uint32_t>(Tile::fence) : 0;
        if (kind == EventKind::scored || kind == EventKind::assist) {
            EXPECT_TRUE(sounds_for_events(view_of({event})).empty());
        } else {
            EXPECT_TRUE(heard.insert(request_of(event).sound).second) << static_cast<int>(kind);
        }
    }
}

TEST(EventSounds, TheKillSoundDependsOnTheMonstersSize) {
    Event kill = event_at(EventKind::kill, me);
    EXPECT_EQ(request_of(kill).sound, Sound::kill);
    kill.entity_type = EntityType::large;
    EXPECT_EQ(request_of(kill).sound, Sound::kill_large);
    kill.entity_type = EntityType::spiderling;
    EXPECT_EQ(request_of(kill).sound, Sound::kill_small);
}

std::set<std::string_view> songs_played(const View& view) {
    std::set<std::string_view> songs;
    for (const SoundRequest& request : sounds_for_events(view)) {
        songs.insert(request.song());
    }
    return songs;
}

using SongNames = std::set<std::string_view>;

Event voice_event_of(EntityType entity_type, EventKind kind) {
    return {.kind = kind, .position = here, .entity_type = entity_type};
}

TEST(EventSounds, AMonsterUsesItsOwnVoiceOrElseTheDefault) {
    EXPECT_EQ(request_of(voice_event_of(EntityType::monkey, EventKind::attack)).song(),
              "voices/monkey/attack");
    EXPECT_EQ(request_of(voice_event_of(EntityType::monkey, EventKind::teleport)).song(), "jump");
}

TEST(EventSounds, ProjectilesAndPickupsSpawnAndDespawnSilently) {
    for (const EntityType entity_type : {EntityType::venom, EntityType::pickup}) {
        const View view = view_of(
            {voice_event_of(entity_type, EventKind::spawn), voice_event_of(entity_type, EventKind::despawn)});
        EXPECT_EQ(songs_played(view), SongNames{});
    }
}

TEST(EventSounds, ABossEntersWithOneCryThatIsHeardEverywhere) {
    Event entrance = voice_event_of(EntityType::hydra, EventKind::boss);
    entrance.position.x += 2000;
    EXPECT_EQ(songs_played(view_of({entrance})), (SongNames{"boss", "voices/hydra/spawn"}));
    EXPECT_EQ(songs_played(view_of({voice_event_of(EntityType::hydra, EventKind::spawn)})), SongNames{});
}

TEST(EventSounds, AVictorySuppressesTheGameOverSound) {
    View view = view_of({{.kind = EventKind::victory}, {.kind = EventKind::game_over}});
    view.outcome = Outcome::won;
    EXPECT_EQ(songs_played(view), SongNames{"victory"});
}

TEST(EventSounds, ThePlayersShotSoundDependsOnTheirUpgrades) {
    View view = view_of({event_at(EventKind::shot, me)});
    EXPECT_EQ(songs_played(view), SongNames{"shot"});
    view.primary()->stats.slugs = 1;
    view.primary()->stats.effects.fire = 1;
    EXPECT_EQ(songs_played(view), (SongNames{"guns/slugs", "guns/fire"}));
    view.primary()->stats.effects.frost = 2;
    view.events[0].shells = 2;
    EXPECT_EQ(songs_played(view), (SongNames{"guns/both_barrels", "guns/frost"}));
    view.events[0].player = teammate;
    EXPECT_EQ(songs_played(view), SongNames{"ally_shot"});
}

TEST(EventSounds, CoinsBerriesAndPowersEachHaveASound) {
    const auto pickup_sound = [](Item item) {
        return request_of(
                   {.kind = EventKind::pickup, .player = me, .number = static_cast<std::uint32_t>(item)})
            .sound;
    };
    EXPECT_EQ(pickup_sound(Item::coin), Sound::coin);
    EXPECT_EQ(pickup_sound(Item::berry), Sound::berry);
    EXPECT_EQ(pickup_sound(Item::shield), Sound::power_up);
}

TEST(EventSounds, TheCompanionsBarkSoundDependsOnTheTopic) {
    const auto bark_song = [](BarkTopic topic) {
        return request_of({.kind = EventKind::bark, .number = static_cast<std::uint32_t>(topic)}).song();
    };
    EXPECT_EQ(bark_song(BarkTopic::idle), "speech");
    EXPECT_EQ(bark_song(BarkTopic::market), "speech/asks");
    EXPECT_EQ(bark_song(BarkTopic::player_down), "speech/scolds");
}

TEST(EventSounds, PanAndFadeWithPosition) {
    const SoundRequest near = request_of(event_at(EventKind::shot, teammate, -100));
    const SoundRequest far = request_of(event_at(EventKind::shot, teammate, 900));
    EXPECT_LT(near.pan, 0);
    EXPECT_GT(far.pan, -near.pan);
    EXPECT_LT(far.pan, 1);
    EXPECT_LT(far.gain, near.gain / 4);
    EXPECT_TRUE(sounds_for_events(view_of({event_at(EventKind::shot, teammate, 1400)})).empty());
}

TEST(EventSounds, ACocoonedTeammateIsHeardAtAnyDistance) {
    const SoundRequest request = request_of(event_at(EventKind::cocooned, teammate, -2000));
    EXPECT_GT(request.gain, 0.3);
    EXPECT_LT(request.pan, -0.5);
}

TEST(EventSounds, ThePlayersOwnSoundsAreLouderAndTheirShotIsCentred) {
    for (const EventKind kind :
         {EventKind::reload, EventKind::hit, EventKind::kill, EventKind::player_hurt}) {
        EXPECT_GT(request_of(event_at(kind, me)).gain, 2 * request_of(event_at(kind, teammate)).gain);
    }
    const SoundRequest shot = request_of(event_at(EventKind::shot, me, 500));
    EXPECT_EQ(shot.gain, 1);
    EXPECT_EQ(shot.pan, 0);
    EXPECT_NE(shot.sound, request_of(event_at(EventKind::shot, teammate)).sound);
}

TEST(EventSounds, AnEventWithNoPlayerIsNotOwnedByASpectator) {
    const View view{.events = {event_at(EventKind::kill, PlayerId::none)}};
    EXPECT_FALSE(sounds_for_events(view).at(0).own);
}

TEST(EventSounds, DuplicatesAreReducedToThePlayersOwnAndTheNearestOther) {
    const auto requests = sounds_for_events(
        view_of({event_at(EventKind::kill, teammate, 500), event_at(EventKind::kill, teammate, -200),
                 event_at(EventKind::kill, teammate, 300), event_at(EventKind::kill, me, 600)}));
    ASSERT_EQ(requests.size(), 2U);
    EXPECT_TRUE(requests[0].own);
    EXPECT_LT(requests[1].pan, 0);
}

int beats_in_ten_seconds(View view, int frames_a_second = 60) {
    LowHpHeartbeat heartbeat;
    int beats = 0;
    for (int frame = 0; frame < 10 * frames_a_second; ++frame) {
        view.tick = static_cast<double>(frame) * ticks_per_second / frames_a_second;
        beats += heartbeat.beats(view) ? 1 : 0;
    }
    return beats;
}

TEST(LowHpHeartbeat, BeatsFasterAsHpFallsAtAnyFrameRate) {
    EXPECT_EQ(beats_in_ten_seconds(view_of({}, 31)), 0);
    for (const int frames_a_second : {30, 240}) {
        EXPECT_EQ(beats_in_ten_seconds(view_of({}, 30), frames_a_second), 11);
        EXPECT_EQ(beats_in_ten_seconds(view_of({}, 1), frames_a_second), 19);
    }
}

TEST(LowHpHeartbeat, IsSilentWhilePausedOrCocoonedAndAfterTheRun) {
    View view = view_of({}, 10);
    LowHpHeartbeat heartbeat;
    EXPECT_TRUE(heartbeat.beats(view));
    EXPECT_FALSE(heartbeat.beats(view));

    view.outcome = Outcome::lost;
    EXPECT_EQ(beats_in_ten_seconds(view), 0);
    view.outcome = Outcome::running;
    view.players[0].life_state = LifeState::cocooned;
    EXPECT_EQ(beats_in_ten_seconds(view), 0);
    EXPECT_EQ(beats_in_ten_seconds(View{}), 0);
}

TEST(ShieldHum, TurnsToEverFasterBeepsAndStopsWithTheShield) {
    // Given a shield with twice the warning time left.
    View view = view_of({});
    ShieldHum hum;
    std::vector<Ticks> hums;
    std::vector<Ticks> beeps;

    // When it runs out, and one more warning time passes.
    for (Ticks left = 2 * power_warning; left > -power_warning; --left) {
        view.players[0].powers[Power::shield] = std::max(left, 0);
        view.tick += 1;
        if (const auto sound = hum.next_sound(view)) {
            (*sound == Sound::shield ? hums : beeps).push_back(left);
        }
    }

    ASSERT_GE(hums.size(), 5U);
    ASSERT_GE(beeps.size(), 5U);
    EXPECT_GT(hums.back(), power_warning);
    EXPECT_LE(beeps.front(), power_warning);
    EXPECT_GT(beeps.back(), 0);
    EXPECT_GT(beeps[0] - beeps[1], 2 * (beeps[beeps.size() - 2] - beeps.back()));
}

TEST(Channels, ASoundKeepsItsMinIntervalAndReplacesItsOldestVoice) {
    Channels channels;
    const SoundRequest kill{Sound::kill};
    const Samples min_interval = def(Sound::kill).min_interval;
    const int first = channels.admit(kill, 1s, 0s).value().channel;
    EXPECT_FALSE(channels.admit(kill, 1s, min_interval - Samples(1)));
    EXPECT_NE(channels.admit(kill, 1s, min_interval).value().channel, first);
    EXPECT_EQ(channels.admit(kill, 1s, 2 * min_interval).value().channel, first);
}

TEST(Channels, OwnAndOtherSoundsHaveSeparateLimits) {
    Channels channels;
    EXPECT_TRUE(channels.admit({Sound::kill, false}, 1s, 0s));
    EXPECT_TRUE(channels.admit({Sound::kill, true}, 1s, 0s));
}

TEST(Channels, ThePlayersShotDucksBackgroundSounds) {
    Channels channels;
    channels.admit({Sound::shot}, 1s, 0s);
    EXPECT_EQ(channels.admit({Sound::teammate_shot, false}, 1s, 10ms).value().gain, 0.5F);
    EXPECT_EQ(channels.admit({Sound::kill}, 1s, 10ms).value().gain, 1);
    EXPECT_EQ(channels.admit({Sound::teammate_shot, false}, 1s, 200ms).value().gain, 1);
}

TEST(Channels, RapidKillsAreAttenuatedButShotsAndSingleKillsAreNot) {
    const auto gain_after_many = [](Sound sound, Samples every) {
        Channels channels;
        for (int count = 0; count < 20; ++count) {
            channels.admit({sound}, 1s, count * every);
        }
        return channels.admit({sound}, 1s, 20 * every).value().gain;
    };
    EXPECT_LT(gain_after_many(Sound::kill, 100ms), 0.3);
    EXPECT_EQ(gain_after_many(Sound::kill, 700ms), 1);
    EXPECT_EQ(gain_after_many(Sound::shot, 100ms), 1);
}

TEST(Channels, WhenAllAreBusyOnlyAHigherPriorityGetsAChannel) {
    Channels channels;
    std::set<int> used;
    for (const Samples now : {0s, 1s}) {
        for (const Sound sound :
             {Sound::hit, Sound::kill_small, Sound::kill, Sound::kill_large, Sound::burrow}) {
            used.insert(channels.admit({sound, true}, 1min, now).value().channel);
            used.insert(channels.admit({sound, false}, 1min, now).value().channel);
        }
    }
    ASSERT_EQ(used.size(), Channels::count);
    EXPECT_EQ(*used.rbegin(), Channels::count - 1);

    EXPECT_FALSE(channels.admit({Sound::teammate_shot, false}, 1s, 2s));
    EXPECT_EQ(channels.admit({Sound::shot}, 1s, 2s).value().gain, 1);
    EXPECT_TRUE(channels.admit({Sound::cocooned, false}, 1s, 2s));
    EXPECT_TRUE(channels.admit({Sound::teammate_shot, false}, 1s, 2min));
}

} // namespace
} // namespace buckshot::audio
