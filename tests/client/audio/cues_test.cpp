#include "client/audio/channels.hpp"
#include "client/audio/cues.hpp"
#include "tests/client/audio/scene.hpp"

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
