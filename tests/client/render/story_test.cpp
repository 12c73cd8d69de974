#include "client/render/backgrounds/slide_image.hpp"
#include "client/render/story/dialogue_box.hpp"
#include "client/render/story/speech_bubble.hpp"
#include "common/base/error.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render {
namespace {

struct StoryFixture : testing::Test {
    void enter_phase(CampaignPhase phase, int wave) {
        view.match_state.mode = CampaignState{.phase = phase};
        view.wave = wave;
        advance({});
    }

    void advance(Seconds time) {
        context.update(view, time);
        dialogue.update(context);
        speech_bubble.update(context);
        view.events.clear();
    }

    std::string_view trigger_bark(BarkTopic topic) {
        view.events.push_back({.kind = EventKind::bark, .number = static_cast<std::uint32_t>(topic)});
        advance({});
        return speech_bubble.words();
    }

    RenderFixture fixture{{640, 360}};
    View view{.run = 1, .mode = Mode::campaign};
    RenderContext context;
    DialogueBox dialogue{{&fixture.canvas, &fixture.font}};
    SpeechBubble speech_bubble;
};

TEST_F(StoryFixture, EverySlideHasItsPictureAndFitsUnderIt) {
    for (const std::string_view name : {"opening", "ending", "ending_without_companion"}) {
        for (const auto& [heading, lines] : read_script(name)) {
            EXPECT_GT(SlideImage(heading).size().x, 0);
            EXPECT_LE(lines.size(), 3U) << heading;
            for (const std::string_view line : lines) {
                EXPECT_LE(fixture.font.width(line), smallest_canvas.x - 12) << line;
            }
        }
    }
}

TEST_F(StoryFixture, AnEndingRevivesADeadCompanionBeforeSheSpeaks) {
    const auto revives = [](std::string_view line) {
        return line.find("sitting up") != std::string_view::npos;
    };
    EXPECT_TRUE(std::ranges::any_of(read_ending(true).front().lines, revives));
    EXPECT_FALSE(std::ranges::any_of(read_ending(false).front().lines, revives));
    EXPECT_EQ(read_ending(true).size(), read_ending(false).size());
}

TEST_F(StoryFixture, EveryDialogueLineIsShownOnceInARunAndFitsItsBox) {
    std::vector<std::string_view> written;
    for (const auto& [heading, lines] : read_script("campaign")) {
        for (const std::string_view line : heading == "acts" ? decltype(lines){} : lines) {
            written.push_back(DialogueBox::parse(line).words);
        }
    }

    std::vector<std::string_view> displayed;
    const auto collect_lines = [&](CampaignPhase phase, int wave) {
        for (enter_phase(phase, wave); !dialogue.words().empty(); advance(10s)) {
            displayed.push_back(dialogue.words());
            EXPECT_LE(fixture.font.wrapped(displayed.back(), DialogueBox::text_width).size(), 2U)
                << displayed.back();
        }
    };
    collect_lines(CampaignPhase::arrival, 1);
    for (int wave = 1; wave <= last_campaign_wave; ++wave) {
        collect_lines(wave % waves_per_act == 0 ? CampaignPhase::egg : CampaignPhase::wave, wave);
        collect_lines(CampaignPhase::lull, wave);
    }

    EXPECT_EQ(displayed, written);
}

TEST_F(StoryFixture, RapidPhaseChangesLeaveOnlyAShortBacklog) {
    for (int i = 0; i < 100; ++i) {
        enter_phase(CampaignPhase::arrival, 1);
        enter_phase(CampaignPhase::lull, waves_per_act);
    }
    enter_phase(CampaignPhase::wave, waves_per_act + 1);
    for (int line = 0; line < 30; ++line) {
        advance(10s);
    }
    EXPECT_EQ(dialogue.words(), "");
}

TEST_F(StoryFixture, TheLastLullsDialogueContinuesIfTheLullIsCutShort) {
    enter_phase(CampaignPhase::lull, last_campaign_wave - 1);
    const std::string_view first = dialogue.words();

    enter_phase(CampaignPhase::egg, last_campaign_wave);
    advance(5s);

    EXPECT_TRUE(first.starts_with("There is no princess"));
    EXPECT_TRUE(dialogue.words().starts_with("My own country"));
}

TEST_F(StoryFixture, DialogueStopsWhenTheRunIsLost) {
    enter_phase(CampaignPhase::lull, waves_per_act);
    ASSERT_NE(dialogue.words(), "");

    view.outcome = Outcome::lost;
    advance({});

    EXPECT_EQ(dialogue.words(), "");
}

TEST_F(StoryFixture, ALineWithNoKnownSpeakerIsRefused) {
    EXPECT_THROW(DialogueBox::parse("King: Hello."), RuntimeError);
    EXPECT_THROW(DialogueBox::parse("Prince"), RuntimeError);
}

TEST(Typewriter, TypesCharactersAndNotBytes) {
    using Rows = std::vector<std::string>;
    const Rows rows{"Żółć", "да"};
    EXPECT_EQ(DialogueBox::typed(rows, 1), (Rows{"Ż", ""}));
    EXPECT_EQ(DialogueBox::typed(rows, 3), (Rows{"Żół", ""}));
    EXPECT_EQ(DialogueBox::typed(rows, 5), (Rows{"Żółć", "д"}));
    EXPECT_EQ(DialogueBox::typed(rows, 99), rows);
}

TEST_F(StoryFixture, EachActShowsItsTitleBrieflyAsItBegins) {
    const auto title_pixels_after = [&](Seconds time) {
        advance(time);
        fixture.canvas.clear({});
        overlay::Layout layout(fixture.canvas);
        dialogue.add_to(layout, context);
        layout.arrange();
        layout.draw();
        return count_color(fixture.capture(), {120, 46, 400, 40}, white);
    };
    for (int wave = 1; wave < last_campaign_wave; wave += 2) {
        enter_phase(CampaignPhase::wave, wave);

        EXPECT_EQ(title_pixels_after(2s) > 0, wave % waves_per_act == 1) << wave;
        EXPECT_EQ(title_pixels_after(3s), 0);
    }
}

TEST_F(StoryFixture, TheCompanionUsesEveryLineOfATopicBeforeRepeating) {
    std::set<std::string_view> said;
    for (std::size_t i = 0; i < enum_count<BarkTopic>; ++i) {
        const auto topic = static_cast<BarkTopic>(i);
        const std::size_t count = lines_under(read_script("rabbit"), SpeechBubble::headings[topic]).size();
        ASSERT_GE(count, 3U) << SpeechBubble::headings[topic];
        for (std::size_t n = 0; n < count; ++n) {
            const std::string_view words = trigger_bark(topic);
            EXPECT_TRUE(said.insert(words).second) << words;
            EXPECT_LE(fixture.font.wrapped(words, SpeechBubble::text_width).size(), 2U) << words;
        }
    }
    EXPECT_GE(said.size(), 40U);
}

TEST_F(StoryFixture, AnUnknownBarkTopicShowsNoText) {
    EXPECT_EQ(trigger_bark(BarkTopic::count), "");
}

TEST_F(StoryFixture, TheSpeechBubbleFollowsTheCompanionAndThenDisappears) {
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
