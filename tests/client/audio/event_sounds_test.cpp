#include "client/audio/game/event_sounds.hpp"
#include "client/audio/game/status_sounds.hpp"
#include "client/audio/mixer/channels.hpp"
#include "tests/client/audio/audio_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::audio {
namespace {

Cue cue_of(const Event& event) {
    return cues_for(view_of({event}), here).at(0);
}

TEST(Cues, EveryKindOfEventHasASoundOfItsOwn) {
    std::set<Sound> heard;
    for (int kind = 0; kind < static_cast<int>(EventKind::count); ++kind) {
        EXPECT_TRUE(heard.insert(cue_of(event_at(static_cast<EventKind>(kind), me)).sound).second) << kind;
    }
}

TEST(Cues, KillsSoundByTheMonstersSize) {
    Event kill = event_at(EventKind::kill, me);
    EXPECT_EQ(cue_of(kill).sound, Sound::kill);
    kill.species = MonsterKind::large;
    EXPECT_EQ(cue_of(kill).sound, Sound::kill_large);
    kill.species = MonsterKind::spiderling;
    EXPECT_EQ(cue_of(kill).sound, Sound::kill_small);
}

std::set<std::string_view> scores_heard(const View& view) {
    std::set<std::string_view> scores;
    for (const Cue& cue : cues_for(view, here)) {
        scores.insert(cue.score());
    }
    return scores;
}

using Scores = std::set<std::string_view>;

Event deed_of(MonsterKind species, EventKind kind) {
    return {.kind = kind, .position = here, .species = species};
}

TEST(Cues, AMonsterUsesItsOwnVoiceOrElseTheCommonOne) {
    EXPECT_EQ(cue_of(deed_of(MonsterKind::monkey, EventKind::attack)).score(), "voices/monkey/attack");
    EXPECT_EQ(cue_of(deed_of(MonsterKind::monkey, EventKind::jump)).score(), "jump");
}

TEST(Cues, ShotsAndCoinsComeAndGoUnheard) {
    for (const MonsterKind species : {MonsterKind::venom, MonsterKind::pickup}) {
        const View view = view_of({deed_of(species, EventKind::spawn), deed_of(species, EventKind::vanish)});
        EXPECT_EQ(scores_heard(view), Scores{});
    }
}

TEST(Cues, ABossEntersWithOneCryThatIsHeardEverywhere) {
    Event entrance = deed_of(MonsterKind::hydra, EventKind::boss);
    entrance.position.x += 2000;
    EXPECT_EQ(scores_heard(view_of({entrance})), (Scores{"boss", "voices/hydra/spawn"}));
    EXPECT_EQ(scores_heard(view_of({deed_of(MonsterKind::hydra, EventKind::spawn)})), Scores{});
}

TEST(Cues, AVictoryIsNotMourned) {
    View view = view_of({{.kind = EventKind::victory}, {.kind = EventKind::game_over}});
    view.outcome = Outcome::won;
    EXPECT_EQ(scores_heard(view), Scores{"victory"});
}

TEST(Cues, ThePlayersShotSoundsLikeTheirBuild) {
    View view = view_of({event_at(EventKind::shot, me)});
    EXPECT_EQ(scores_heard(view), Scores{"shot"});
    view.loadout.slugs = 1;
    view.loadout.fire = 1;
    EXPECT_EQ(scores_heard(view), (Scores{"guns/slugs", "guns/fire"}));
    view.loadout.frost = 2;
    view.events[0].shells = 2;
    EXPECT_EQ(scores_heard(view), (Scores{"guns/both_barrels", "guns/frost"}));
    view.events[0].player = teammate;
    EXPECT_EQ(scores_heard(view), Scores{"ally_shot"});
}

TEST(Cues, CoinsBerriesAndPowersEachHaveASound) {
    const auto taking = [](Item item) {
        return cue_of({.kind = EventKind::pickup, .player = me, .number = static_cast<std::uint32_t>(item)})
            .sound;
    };
    EXPECT_EQ(taking(Item::coin), Sound::coin);
    EXPECT_EQ(taking(Item::berry), Sound::berry);
    EXPECT_EQ(taking(Item::shield), Sound::power_up);
}

TEST(Cues, TheRabbitsToneFollowsHerTopic) {
    const auto speaking_of = [](Topic topic) {
        return cue_of({.kind = EventKind::speech, .number = static_cast<std::uint32_t>(topic)}).score();
    };
    EXPECT_EQ(speaking_of(Topic::idle), "speech");
    EXPECT_EQ(speaking_of(Topic::market), "speech/asks");
    EXPECT_EQ(speaking_of(Topic::player_down), "speech/scolds");
}

TEST(Cues, PanAndFadeWithPosition) {
    const Cue near = cue_of(event_at(EventKind::shot, teammate, -100));
    const Cue far = cue_of(event_at(EventKind::shot, teammate, 900));
    EXPECT_LT(near.pan, 0);
    EXPECT_GT(far.pan, -near.pan);
    EXPECT_LT(far.pan, 1);
    EXPECT_LT(far.gain, near.gain / 4);
    EXPECT_TRUE(cues_for(view_of({event_at(EventKind::shot, teammate, 1400)}), here).empty());
}

TEST(Cues, ATeammateInTroubleIsHeardAcrossTheForest) {
    const Cue cue = cue_of(event_at(EventKind::cocooned, teammate, -2000));
    EXPECT_GT(cue.gain, 0.3);
    EXPECT_LT(cue.pan, -0.5);
}

TEST(Cues, ThePlayersOwnDoingsStandOut) {
    for (const EventKind kind : {EventKind::reload, EventKind::hit, EventKind::kill, EventKind::bite}) {
        EXPECT_GT(cue_of(event_at(kind, me)).gain, 2 * cue_of(event_at(kind, teammate)).gain);
    }
    const Cue shot = cue_of(event_at(EventKind::shot, me, 500));
    EXPECT_EQ(shot.gain, 1);
    EXPECT_EQ(shot.pan, 0);
    EXPECT_NE(shot.sound, cue_of(event_at(EventKind::shot, teammate)).sound);
}

TEST(Cues, NothingIsTheOwnOfSomeoneWithoutAPlayer) {
    const View view{.events = {event_at(EventKind::kill, PlayerId::none)}};
    EXPECT_FALSE(cues_for(view, here).at(0).own);
}

TEST(Cues, OfManyAlikeTheNearestIsHeardAfterThePlayersOwn) {
    const auto cues =
        cues_for(view_of({event_at(EventKind::kill, teammate, 500), event_at(EventKind::kill, teammate, -200),
                          event_at(EventKind::kill, teammate, 300), event_at(EventKind::kill, me, 600)}),
                 here);
    ASSERT_EQ(cues.size(), 2U);
    EXPECT_TRUE(cues[0].own);
    EXPECT_LT(cues[1].pan, 0);
}

int beats_in_ten_seconds(View view, int frames_a_second = 60) {
    Heart heart;
    int beats = 0;
    for (int frame = 0; frame < 10 * frames_a_second; ++frame) {
        view.tick = static_cast<double>(frame) * ticks_per_second / frames_a_second;
        beats += heart.beats(view) ? 1 : 0;
    }
    return beats;
}

TEST(Heart, BeatsOnLowHpAndFasterTheLowerAtAnyFrameRate) {
    EXPECT_EQ(beats_in_ten_seconds(view_of({}, 31)), 0);
    for (const int frames_a_second : {30, 240}) {
        EXPECT_EQ(beats_in_ten_seconds(view_of({}, 30), frames_a_second), 11);
        EXPECT_EQ(beats_in_ten_seconds(view_of({}, 1), frames_a_second), 19);
    }
}

TEST(Heart, IsStillInAPauseInACocoonAndAfterTheRun) {
    View view = view_of({}, 10);
    Heart heart;
    EXPECT_TRUE(heart.beats(view));
    EXPECT_FALSE(heart.beats(view));

    view.outcome = Outcome::lost;
    EXPECT_EQ(beats_in_ten_seconds(view), 0);
    view.outcome = Outcome::running;
    view.players[0].stance = Stance::cocooned;
    EXPECT_EQ(beats_in_ten_seconds(view), 0);
    EXPECT_EQ(beats_in_ten_seconds(View{}), 0);
}

TEST(ShieldHum, TurnsToEverFasterBeepsAndStopsWithTheShield) {
    // Given a shield with twice the warning's time left.
    View view = view_of({});
    ShieldHum hum;
    std::vector<Ticks> throbs;
    std::vector<Ticks> beeps;

    // When it runs out, and as long again passes.
    for (Ticks left = 2 * power_warning; left > -power_warning; --left) {
        view.players[0].powers[Power::shield] = std::max(left, 0);
        view.tick += 1;
        if (const auto sound = hum.sounds_in(view)) {
            (*sound == Sound::shield ? throbs : beeps).push_back(left);
        }
    }

    ASSERT_GE(throbs.size(), 5U);
    ASSERT_GE(beeps.size(), 5U);
    EXPECT_GT(throbs.back(), power_warning);
    EXPECT_LE(beeps.front(), power_warning);
    EXPECT_GT(beeps.back(), 0);
    EXPECT_GT(beeps[0] - beeps[1], 2 * (beeps[beeps.size() - 2] - beeps.back()));
}

TEST(Channels, ASoundKeepsItsGapAndReplacesItsOldestVoice) {
    Channels channels;
    const Cue kill{Sound::kill};
    const Samples gap = traits(Sound::kill).gap;
    const int first = channels.admit(kill, 1s, 0s).value().channel;
    EXPECT_FALSE(channels.admit(kill, 1s, gap - Samples(1)));
    EXPECT_NE(channels.admit(kill, 1s, gap).value().channel, first);
    EXPECT_EQ(channels.admit(kill, 1s, 2 * gap).value().channel, first);
}

TEST(Channels, OthersDoNotUseUpThePlayersShare) {
    Channels channels;
    EXPECT_TRUE(channels.admit({Sound::kill, false}, 1s, 0s));
    EXPECT_TRUE(channels.admit({Sound::kill, true}, 1s, 0s));
}

TEST(Channels, OthersMakeWayForThePlayersShot) {
    Channels channels;
    channels.admit({Sound::shot}, 1s, 0s);
    EXPECT_EQ(channels.admit({Sound::ally_shot, false}, 1s, 10ms).value().gain, 0.5F);
    EXPECT_EQ(channels.admit({Sound::kill}, 1s, 10ms).value().gain, 1);
    EXPECT_EQ(channels.admit({Sound::ally_shot, false}, 1s, 200ms).value().gain, 1);
}

TEST(Channels, AStreamOfKillsTiresButShotsAndSingleKillsDoNot) {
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

TEST(Channels, WhenAllAreBusyOnlyWhatMattersMoreGetsIn) {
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

    EXPECT_FALSE(channels.admit({Sound::ally_shot, false}, 1s, 2s));
    EXPECT_EQ(channels.admit({Sound::shot}, 1s, 2s).value().gain, 1);
    EXPECT_TRUE(channels.admit({Sound::cocooned, false}, 1s, 2s));
    EXPECT_TRUE(channels.admit({Sound::ally_shot, false}, 1s, 2min));
}

} // namespace
} // namespace buckshot::audio
