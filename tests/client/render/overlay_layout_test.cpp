#include "client/overlay/layout.hpp"
#include "common/math/random.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::overlay {
namespace {

using namespace gfx;

/// A 640 x 360 screen on which every overlay is a white box, painted several times over.
struct OverlayLayout : testing::Test {
    void add(Kind kind, Rect rect, int index = 0) {
        const auto paint = [this, rect](Point at) {
            for (int coat = 0; coat < 3; ++coat) {
                canvas.fill({at.x, at.y, rect.w, rect.h}, white);
            }
        };
        layout.add(canvas, kind, rect, paint, index);
    }

    /// Shows only the dialogue, and returns where it went.
    Placement dialogue_at(RenderTime now, std::vector<Subject> subjects) {
        layout.begin(now, std::move(subjects));
        add(Kind::dialogue, {0, 0, 300, 38});
        layout.arrange();
        return layout.placements().front();
    }

    Surface surface = make_surface({640, 360});
    Renderer renderer = make_software_renderer(*surface);
    Canvas canvas{*renderer};
    Layout layout{canvas};
};

constexpr Subject shot_at_the_bottom{{320, 340, 8, 8}};
constexpr Subject shot_at_the_top{{320, 40, 8, 8}};

TEST_F(OverlayLayout, FadesAtOnceThenStepsAside) {
    const Placement home = dialogue_at(0s, {});
    EXPECT_EQ(home.opacity, 1);

    const Placement faded = dialogue_at(100ms, {shot_at_the_bottom});
    EXPECT_EQ(faded.rect, home.rect);
    EXPECT_EQ(faded.opacity, Layout::max_opacity_over_subject);

    const Placement moved = dialogue_at(3s, {shot_at_the_bottom});
    EXPECT_LT(moved.rect.bottom(), 100);
    EXPECT_EQ(moved.opacity, 1);
    EXPECT_EQ(dialogue_at(9s, {}).rect, moved.rect) << "it has no reason to move again";
}

TEST_F(OverlayLayout, StaysFadedWhereEverySpotCoversSomethingAndComesBackSlowly) {
    const Rect home = dialogue_at(0s, {}).rect;
    EXPECT_EQ(dialogue_at(5s, {shot_at_the_bottom, shot_at_the_top}).rect, home);
    EXPECT_LT(dialogue_at(5100ms, {}).opacity, 0.7F);
    EXPECT_EQ(dialogue_at(6s, {}).opacity, 1);
}

TEST_F(OverlayLayout, AFadedOverlayIsBlendedOnceHoweverManyStrokesItHas) {
    dialogue_at(0s, {shot_at_the_bottom, shot_at_the_top});
    canvas.clear({});
    layout.draw();
    const Surface picture = canvas.capture();
    const Pixel pixel = static_cast<const Pixel*>(picture->pixels)[340 * 640 + 320];
    EXPECT_NEAR(Color::hex(pixel).g, 255 * Layout::max_opacity_over_subject, 2);
}

TEST_F(OverlayLayout, AnOverlayWithNoRoomIsLeftOut) {
    layout.reserve(canvas, canvas.bounds().expanded(-20));
    add(Kind::dialogue, {0, 0, 300, 38});
    layout.arrange();
    EXPECT_TRUE(layout.placements().empty());
    EXPECT_EQ(layout.left_out().size(), 1U);
}

TEST_F(OverlayLayout, NoMixOfOverlaysAndScalesOverlapsOrHidesASubject) {
    Random random(7);
    Canvas other(*renderer);
    const auto any_rect = [&](int largest) {
        const auto below = [&](int limit) {
            return static_cast<int>(random.next_float() * static_cast<float>(limit));
        };
        return Rect{below(640), below(360), 1 + below(largest), 1 + below(largest / 3)};
    };
    std::size_t placed = 0;
    for (int frame = 0; frame < 200; ++frame) {
        other.fit({640, 360}, frame % 2 == 0 ? 1.5F : 2.5F);
        const std::vector<Subject> subjects{{any_rect(60)}, {any_rect(60)}, {any_rect(20)}};
        layout.begin(frame * 100ms, subjects);
        for (const Kind kind : enum_values<Kind>()) {
            layout.add(random.next_float() < 0.5F ? canvas : other, kind, any_rect(150), [](Point) {});
        }
        layout.arrange();
        placed += layout.placements().size();
        for (const Placement& a : layout.placements()) {
            for (const Placement& b : layout.placements()) {
                ASSERT_TRUE(&a == &b || !overlap(a.rect, b.rect));
            }
            for (const Subject& subject : subjects) {
                ASSERT_TRUE(!overlap(a.rect, subject.rect) || a.opacity <= Layout::max_opacity_over_subject);
            }
        }
    }
    EXPECT_GT(placed, 200U * 15);
}

TEST(OverlayPlaces, HaveRoomForFourLocalPlayersAndObjectivesInABossFight) {
    for (const Point screen : {Point{640, 360}, {480, 270}, {555, 416}, {860, 360}, {360, 640}}) {
        render::RenderFixture fixture(screen);
        View& view = fixture.view;
        view.mode = Mode::campaign;
        view.match_state = {.mode = CampaignState{.phase = CampaignPhase::boss},
                            .bosses = {{.type = EntityType::clockwork, .x = 1100, .y = 1100}}};
        view.primary()->stats.dodge_cooldown = tuning::dodge_cooldown;
        view.primary()->status.build.upgrades.values.fill(1);
        for (const PlayerId id : {PlayerId{2}, PlayerId{3}, PlayerId{4}}) {
            view.local_players.push_back({.id = id, .index = view.local_players.size()});
            view.players.push_back({.id = id, .name = "Moth", .position = tuning::world.centre()});
        }
        fixture.step();
        Layout& layout = fixture.renderer.begin_overlays();
        layout.add(fixture.canvas, Kind::objectives, {0, 0, 100, 40}, [](Point) {});
        layout.arrange();

        EXPECT_TRUE(std::ranges::all_of(layout.left_out(), is_attached)) << screen.x;
        EXPECT_EQ(std::ranges::count(layout.placements(), Kind::player_panel, &Placement::kind), 4);
        for (const Placement& placed : layout.placements()) {
            EXPECT_TRUE(is_attached(placed.kind) || placed.opacity == 1) << screen.x << ": over the players";
        }
    }
}

} // namespace
} // namespace buckshot::overlay
