#include "client/render/backgrounds/slide_image.hpp"
#include "client/render/hud/dialogue_box.hpp"
#include "client/render/hud/speech_bubble.hpp"
#include "common/base/error.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render {
namespace {

struct StoryFixture : testing::Test {
    void reach(CampaignPhase phase, int wave) {
        view.match_state.mode = CampaignState{.phase = phase};
        view.wave = wave;
        pass({});
    }

    void pass(Seconds time) {
        context.update(view, time);
        dialogue.update(context);
        speech_bubble.update(context);
        view.events.clear();
    }

    std::string_view say(BarkTopic topic) {
        view.events.push_back({.kind = EventKind::bark, .number = static_cast<std::uint32_t>(topic)});
        pass({});
        return speech_bubble.words();
    }

    RenderFixture fixture{{640, 360}};
    View view{.run = 1, .mode = Mode::campaign};
    RenderContext context;
    DialogueBox dialogue{fixture.canvas, fixture.font};
    SpeechBubble speech_bubble;
};

TEST_F(StoryFixture, EverySlideHasItsPictureAndFitsUnderIt) {
    for (const std::string_view name : {"opening", "ending", "ending_bereft"}) {
        for (const auto& [heading, lines] : read_script(name)) {
            EXPECT_GT(SlideImage(heading).size().x, 0);
            EXPECT_LE(lines.size(), 3U) << heading;
            for (const std::string_view line : lines) {
                EXPECT_LE(fixture.font.width(line), smallest_canvas.x - 12) << line;
            }
        }
    }
}

TEST_F(StoryFixture, AnEndingExplainsADeadRabbitBeforeSheSpeaks) {
    const auto revives = [](std::string_view line) {
        return line.find("sitting up") != std::string_view::npos;
    };
    EXPECT_TRUE(std::ranges::any_of(read_ending(true).front().lines, revives));
    EXPECT_FALSE(std::ranges::any_of(read_ending(false).front().lines, revives));
    EXPECT_EQ(read_ending(true).size(), read_ending(false).size());
}

TEST_F(StoryFixture, EveryLineOfTalkIsHeardOnceInARunAndFitsItsBox) {
    std::vector<std::string_view> written;
    for (const auto& [heading, lines] : read_script("campaign")) {
        for (const std::string_view line : heading == "acts" ? decltype(lines){} : lines) {
            written.push_back(DialogueBox::parse(line).words);
        }
    }

    std::vector<std::string_view> heard;
    const auto listen = [&](CampaignPhase phase, int wave) {
        for (reach(phase, wave); !dialogue.words().empty(); pass(10s)) {
            heard.push_back(dialogue.words());
            EXPECT_LE(fixture.font.wrapped(heard.back(), DialogueBox::text_width).size(), 2U) << heard.back();
        }
    };
    listen(CampaignPhase::arrival, 1);
    for (int wave = 1; wave <= last_campaign_wave; ++wave) {
        listen(wave % waves_per_act == 0 ? CampaignPhase::egg : CampaignPhase::wave, wave);
        listen(CampaignPhase::lull, wave);
    }

    EXPECT_EQ(heard, written);
}

TEST_F(StoryFixture, StagesThatFlickerLeaveOnlyAShortBacklog) {
    for (int i = 0; i < 100; ++i) {
        reach(CampaignPhase::arrival, 1);
        reach(CampaignPhase::lull, waves_per_act);
    }
    reach(CampaignPhase::wave, waves_per_act + 1);
    for (int line = 0; line < 30; ++line) {
        pass(10s);
    }
    EXPECT_EQ(dialogue.words(), "");
}

TEST_F(StoryFixture, TheTwistRunsOnIfTheLullIsCutShort) {
    reach(CampaignPhase::lull, last_campaign_wave - 1);
    const std::string_view first = dialogue.words();

    reach(CampaignPhase::egg, last_campaign_wave);
    pass(5s);

    EXPECT_TRUE(first.starts_with("There is no princess"));
    EXPECT_TRUE(dialogue.words().starts_with("My own country"));
}

TEST_F(StoryFixture, TheTalkStopsWhenTheRunIsLost) {
    reach(CampaignPhase::lull, waves_per_act);
    ASSERT_NE(dialogue.words(), "");

    view.outcome = Outcome::lost;
    pass({});

    EXPECT_EQ(dialogue.words(), "");
}

TEST_F(StoryFixture, ALineWithNoKnownSpeakerIsRefused) {
    EXPECT_THROW(DialogueBox::parse("King: Hello."), RuntimeError);
    EXPECT_THROW(DialogueBox::parse("Prince"), RuntimeError);
}

TEST_F(StoryFixture, EachActIsTitledForAWhileAsItOpens) {
    const auto ink_after = [&](Seconds time) {
        pass(time);
        fixture.canvas.clear({});
        dialogue.draw(context.now);
        return count_color(fixture.capture(), {120, 80, 400, 40}, white);
    };
    for (int wave = 1; wave < last_campaign_wave; wave += 2) {
        reach(CampaignPhase::wave, wave);

        EXPECT_EQ(ink_after(2s) > 0, wave % waves_per_act == 1) << wave;
        EXPECT_EQ(ink_after(3s), 0);
    }
}

TEST_F(StoryFixture, TheRabbitSaysAllSheHasOnATopicBeforeRepeatingHerself) {
    std::set<std::string_view> said;
    for (std::size_t i = 0; i < enum_count<BarkTopic>; ++i) {
        const auto topic = static_cast<BarkTopic>(i);
        const std::size_t count = lines_under(read_script("rabbit"), SpeechBubble::headings[topic]).size();
        ASSERT_GE(count, 3U) << SpeechBubble::headings[topic];
        for (std::size_t n = 0; n < count; ++n) {
            const std::string_view words = say(topic);
            EXPECT_TRUE(said.insert(words).second) << words;
            EXPECT_LE(fixture.font.wrapped(words, SpeechBubble::text_width).size(), 2U) << words;
        }
    }
    EXPECT_GE(said.size(), 40U);
}

TEST_F(StoryFixture, SheHasNothingToSayOnAnUnknownTopic) {
    EXPECT_EQ(say(BarkTopic::count), "");
}

TEST_F(StoryFixture, HerBubbleFollowsHerAndThenGoes) {
    const Vec2 spoke_at = fixture.player().position + Vec2{-300, 100};
    const Vec2 ran_to = spoke_at + Vec2{600, 0};
    const auto bubble_over = [&](Vec2 position) {
        const Bitmap hud = fixture.hud();
        return count_where(fixture.around(position - Vec2{0, 70}, 20),
                           [&](Point at) { return hud.at(at) != to_pixel({}); }) > 0;
    };
    fixture.view.entities = {{.type = EntityType::companion, .position = ran_to}};
    fixture.view.events.push_back({.kind = EventKind::bark, .position = spoke_at});

    fixture.step();
    fixture.step(1s);

    EXPECT_TRUE(bubble_over(ran_to));
    EXPECT_FALSE(bubble_over(spoke_at));
    fixture.step(4s);
    EXPECT_FALSE(bubble_over(ran_to));
}

} // namespace
} // namespace buckshot::render
