#include "client/gfx/player_colors.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/entities/status_icons.hpp"
#include "client/render/hud/counters.hpp"
#include "client/render/hud/hints.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace buckshot::render {
namespace {

using CounterTexts = std::array<std::string, 4>;

/// Draws at one screen pixel per art pixel.
struct Hud : testing::Test, RenderFixture {
    Hud() : RenderFixture({640, 360}) {}

    int count_hud_pixels(Rect area, Color color) {
        step({});
        return count_color(hud(), area, color);
    }
    PlayerView& add_teammate(Vec2 offset) {
        return view.players.emplace_back(PlayerView{
            .id = teammate, .name = "Moth", .color_index = 1, .position = player().position + offset});
    }
};

TEST_F(Hud, FormatsTheFourCounters) {
    EXPECT_EQ(hud_counters(view, player()), (CounterTexts{"HP 100", "SCORE 0", "WAVE 1", "AMMO 2/2"}));
    view.score = 1235;
    view.wave = 11;
    EXPECT_EQ(hud_counters(view, {.hp = 7, .shells = 0, .reload = 0}),
              (CounterTexts{"HP 7", "SCORE 1235", "WAVE 11", "AMMO LOAD"}));
    EXPECT_EQ(hud_counters(view, {.shells = 13, .capacity = 30})[3], "AMMO 13/30");
}

TEST(HudCounters, AreDrawnWholeAndApartOnEveryCanvas) {
    for (const Point screen : {smallest_canvas, Point{533, 300}, Point{640, 360}, Point{860, 360}}) {
        RenderFixture fixture(screen);
        fixture.view.score = 888'888;
        fixture.view.wave = 88;
        fixture.player().shells = fixture.player().capacity = 30;
        fixture.step();
        fixture.step(5s);
        const int drawn =
            count_color(fixture.hud(), {0, 0, screen.x, overlay::counter_row_height}, text_color);
        int text_pixels = 0;
        for (const std::string& text : hud_counters(fixture.view, fixture.player())) {
            fixture.canvas.clear({});
            fixture.font.draw(text, {0, 4});
            text_pixels +=
                count_color(fixture.capture(), {0, 0, screen.x, overlay::counter_row_height}, text_color);
        }
        EXPECT_TRUE(drawn == text_pixels || drawn == 4 * text_pixels) << screen.x;
    }
}

TEST_F(Hud, ShowsTheEntityCountOnlyInHorde) {
    const auto count_shows = [this] {
        const int before = count_hud_pixels(canvas.bounds(), text_color);
        view.entity_count += 8888;
        return count_hud_pixels(canvas.bounds(), text_color) != before;
    };
    EXPECT_FALSE(count_shows());
    view.mode = Mode::horde;
    EXPECT_TRUE(count_shows());
}

TEST_F(Hud, AnnouncesAWaveAndThenClears) {
    constexpr Rect banner{200, 40, 240, 70};
    step();
    step(3s);
    EXPECT_EQ(count_hud_pixels(banner, gold_color), 0);
    emit(EventKind::wave);
    step();
    step(500ms);
    EXPECT_GT(count_hud_pixels(banner, gold_color), 0);
    step(2s);
    EXPECT_EQ(count_hud_pixels(banner, gold_color), 0);
}

TEST_F(Hud, TheWaveBannerNeverHidesThePlayer) {
    options.pointer = Vec2{};
    for (int y = 100; y < 400; y += 30) {
        player().position.y = static_cast<float>(y);
        emit(EventKind::wave);
        step();
        step(500ms);
        EXPECT_EQ(count_hud_pixels(around(player().position, 40), gold_color), 0) << y;
    }
}

TEST_F(Hud, WarnsOfLowHealth) {
    constexpr Rect counter{0, 0, 100, 20};
    player().hp = 31;
    EXPECT_EQ(count_hud_pixels(counter, danger_color), 0);
    player().hp = 30;
    EXPECT_GT(count_hud_pixels(counter, danger_color), 0);
}

TEST_F(Hud, TheCrosshairShowsEachShellAndTheReload) {
    options.pointer = Vec2{500, 250};
    const Rect crosshair = square({500, 250}, 30);
    EXPECT_EQ(count_hud_pixels({499, 249, 2, 2}, white), 4);
    for (const int capacity : {2, 8, 30}) {
        player().capacity = capacity;
        player().shells = 1;
        const int one = count_hud_pixels(crosshair, gold_color);
        player().shells = capacity;
        EXPECT_GT(one, 0);
        EXPECT_EQ(count_hud_pixels(crosshair, gold_color), one * capacity);
    }
    player().reload = 0.25F;
    const int early = count_hud_pixels(crosshair, gold_color);
    player().reload = 0.75F;
    EXPECT_GT(count_hud_pixels(crosshair, gold_color), 2 * early);
}

TEST_F(Hud, ShowsTheNameOfATeammateInView) {
    const Vec2 position = add_teammate({-300, 100}).position;
    step();
    const int tag = count_hud_pixels(around(position - Vec2{0, 44}, 40), player_color(1));
    EXPECT_GT(tag, 0);
    EXPECT_EQ(count_hud_pixels(canvas.bounds(), player_color(1)), tag);
}

TEST_F(Hud, NoNameCoversAnotherNameOrTheLocalPlayer) {
    PlayerView other = add_teammate({0, 46});
    EXPECT_EQ(count_hud_pixels(canvas.bounds(), player_color(1)), 0);
    other.id = PlayerId{3};
    other.color_index = 7;
    other.position.x += 200;
    view.players.back().position = other.position + Vec2{10, 4};
    view.players.push_back(other);
    step(1s);
    EXPECT_GT(count_hud_pixels(canvas.bounds(), player_color(1)), 0);
    EXPECT_EQ(count_hud_pixels(canvas.bounds(), player_color(7)), 0);
}

TEST_F(Hud, PointsFromTheEdgeToATeammateOutOfView) {
    const std::array<std::pair<Vec2, Rect>, 4> sides{{{{-900, 0}, {0, 160, 20, 60}},
                                                      {{900, 0}, {620, 160, 20, 60}},
                                                      {{0, -900}, {300, overlay::counter_row_height, 40, 20}},
                                                      {{0, 900}, {300, 340, 40, 20}}}};
    for (const auto& [offset, edge] : sides) {
        add_teammate(offset);
        EXPECT_GT(count_hud_pixels(edge, player_color(1)), 20);
        view.players.pop_back();
    }
}

TEST_F(Hud, PointsFromTheEdgeToAStragglerOutOfView) {
    constexpr Rect east_edge{620, 160, 20, 60};
    view.entities = {{.id = 1, .position = player().position + Vec2{900, 0}}};
    EXPECT_EQ(count_hud_pixels(east_edge, straggler_color), 0);
    view.entities[0].appearance.set(EntityFlag::straggler);
    EXPECT_GT(count_hud_pixels(east_edge, straggler_color), 20);
}

TEST_F(Hud, PointsToEachStandingHeartTreeOutOfView) {
    const auto arrows = [this] {
        step({});
        overlay::Layout& layout = renderer.begin_overlays();
        layout.arrange();
        return std::ranges::count_if(layout.placements(), [](const overlay::Placement& placed) {
            return placed.kind == overlay::Kind::arrow && placed.rect.x < 10;
        });
    };
    view.mode = Mode::defend;
    view.match_state.mode = DefendState{};
    EXPECT_EQ(arrows(), 0);
    player().position.x = 1800;
    EXPECT_EQ(arrows(), 3);
    view.match_state.mode = DefendState{{3, 0, 1}};
    EXPECT_EQ(arrows(), 2);
}

TEST_F(Hud, InClassicFadesOverThePlayerAndThenComesBack) {
    constexpr Rect counter{0, 0, 100, 20};
    options.pointer = Vec2{300, 300};
    step();
    const int whole = count_hud_pixels(counter, text_color);
    ASSERT_GT(whole, 0);
    player().position = {60, 20};
    EXPECT_EQ(count_hud_pixels(counter, text_color), 0);
    EXPECT_LT(count_hud_pixels(counter, {}), counter.w * counter.h - whole) << "faded, not gone";
    player().position = tuning::world.centre();
    step(1s);
    EXPECT_EQ(count_hud_pixels(counter, text_color), whole);
}

TEST_F(Hud, ShowsTheCompanionsHealthOnceSheIsHurt) {
    const Vec2 position = player().position + Vec2{200, 100};
    view.entities = {
        {.type = EntityType::companion, .position = position, .hp = def(EntityType::companion).hp}};
    EXPECT_EQ(count_hud_pixels(around(position, 40), Color{}),
              around(position, 40).w * around(position, 40).h);
    view.entities[0].hp /= 4;
    EXPECT_GT(count_hud_pixels(around(position, 40), danger_color), 4);
}

TEST_F(Hud, ShowsPointsWhereTheyWereScored) {
    const Vec2 position = player().position + Vec2{200, 100};
    EXPECT_EQ(count_hud_pixels(around(position, 80), text_color), 0);
    view.events = {{.kind = EventKind::scored, .position = position, .player = me, .number = 150}};
    EXPECT_GT(count_hud_pixels(around(position, 80), text_color), 20);
}

TEST_F(Hud, NoNameOrArrowCoversTheWaveBanner) {
    constexpr Rect banner{270, 48, 100, 27};
    emit(EventKind::wave);
    step();
    step(500ms);
    const Bitmap alone = hud();
    for (const Vec2 offset : {Vec2{0, -900}, {-300, -900}, {40, -150}, {0, -140}}) {
        add_teammate(offset);
        step({});
        EXPECT_EQ(count_changed(alone, hud(), banner), 0) << offset.x << ", " << offset.y;
        view.players.pop_back();
    }
}

TEST_F(Hud, ShowsAMapPingInItsOwnersColour) {
    add_teammate({-300, 100});
    const Vec2 position = player().position + Vec2{300, 200};
    view.map_pings.push_back({teammate, position, 1s});
    step();
    EXPECT_GT(count_hud_pixels(around(position, 40), player_color(1)), 20);
}

TEST_F(Hud, ExplainsHowToFreeATeammateWhoWasJustCocooned) {
    PlayerView& fallen = add_teammate({500, 0});
    fallen.life_state = LifeState::cocooned;
    fallen.breaks_out_in = 29s;
    EXPECT_EQ(cocoon_line(view, player()), "Stand by Moth to cut them free!");
    fallen.breaks_out_in = 26s;
    EXPECT_EQ(cocoon_line(view, player()), "");
}

TEST_F(Hud, NoBarPartlyCoversAName) {
    PlayerView other = add_teammate({200, 0});
    const int whole = count_hud_pixels(canvas.bounds(), player_color(1));
    other.id = PlayerId{3};
    other.color_index = 7;
    view.players.push_back(other);
    for (int north = 0; north < 40; north += 2) {
        view.players.back().position.y = other.position.y - static_cast<float>(north);
        const int left = count_hud_pixels(canvas.bounds(), player_color(1));
        EXPECT_TRUE(left == whole || left == 0) << north;
    }
}

TEST_F(Hud, KillsCloseTogetherShowOneSum) {
    const Vec2 position = player().position + Vec2{-300, 100};
    step();
    for (const float east : {0.0F, 20.0F, 40.0F}) {
        view.events.push_back(
            {.kind = EventKind::scored, .position = position + Vec2{east, 0}, .player = me, .number = 15});
    }
    const int text_pixels = count_hud_pixels(around(position, 120), text_color);
    canvas.clear({});
    font.draw("+45", {10, 10});
    EXPECT_EQ(text_pixels, count_color(capture(), canvas.bounds(), text_color));
}

TEST_F(Hud, APopUpShowsWhatTheServerPaidAndNothingElse) {
    const Vec2 position = player().position + Vec2{-300, 100};
    const auto shows = [&](std::initializer_list<EventKind> kinds, std::string_view text) {
        step(5s);
        for (const EventKind kind : kinds) {
            view.events.push_back({.kind = kind, .position = position, .player = me, .number = 70});
        }
        const int text_pixels = count_hud_pixels(around(position, 120), text_color);
        canvas.clear({});
        font.draw(text, {10, 10});
        return text_pixels == count_color(capture(), canvas.bounds(), text_color);
    };
    EXPECT_TRUE(shows({EventKind::kill, EventKind::stomp}, ""));
    EXPECT_TRUE(shows({EventKind::kill, EventKind::stomp, EventKind::scored}, "+70"));
    EXPECT_TRUE(shows({EventKind::assist}, "ASSIST"));
    EXPECT_TRUE(shows({EventKind::assist, EventKind::scored, EventKind::assist}, "+70"));
}

TEST_F(Hud, TellsACocoonedPlayerWhatWillFreeThem) {
    add_teammate({50, 0});
    EXPECT_EQ(cocoon_line(view, player()), "");
    player().life_state = LifeState::cocooned;
    player().breaks_out_in = 11.2s;
    EXPECT_EQ(cocoon_line(view, player()), "COCOONED! A teammate can free you, or you break out in 12 s.");
    EXPECT_LT(font.width(cocoon_line(view, player())), smallest_canvas.x - 30);
    player().rescue = 0.1F;
    EXPECT_EQ(cocoon_line(view, player()), "HOLD ON! A teammate is cutting you free.");
    view.outcome = Outcome::lost;
    EXPECT_EQ(cocoon_line(view, player()), "");
}

} // namespace
} // namespace buckshot::render
