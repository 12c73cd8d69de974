// What the HUD says about objectives, shrines, roads and terrain.

#include "client/render/guidance/announcements.hpp"
#include "client/render/guidance/objective_panel.hpp"
#include "client/render/guidance/shrine_labels.hpp"
#include "client/render/guidance/terrain_hints.hpp"
#include "client/render/hud/hints.hpp"
#include "common/game/modes/objectives.hpp"
#include "tests/client/render/sofa_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

/// The second wave of a campaign, long after the player joined it.
struct Guidance : testing::Test, RenderFixture {
    using Kind = overlay::Kind;

    Guidance() : RenderFixture({640, 360}) {
        view.mode = Mode::campaign;
        view.wave = 2;
        view.match_state.mode =
            CampaignState{.phase = CampaignPhase::wave, .ticks_left = objective_wave_time, .lives = 3};
        view.primary()->stats.dodge_cooldown = tuning::dodge_cooldown;
        advance();
        advance(20s);
    }

    CampaignState& campaign() { return std::get<CampaignState>(view.match_state.mode); }

    ObjectiveMarker marker_at(Vec2 offset) {
        const Point at = rounded(player().position + offset);
        return {at.x, at.y};
    }

    void advance(Seconds time = frame_time) {
        context.update(view, time);
        announcements.update(context);
        hints.update(context, false);
        step(time);
    }

    std::vector<Rect> placed(Kind kind) {
        overlay::Layout& layout = renderer.begin_overlays();
        layout.arrange();
        std::vector<Rect> rects;
        for (const overlay::Placement& placement : layout.placements()) {
            if (placement.kind == kind) {
                rects.push_back(placement.rect);
            }
        }
        return rects;
    }

    [[nodiscard]] std::string announced() const {
        const Announcements::Announcement* const shown = announcements.current();
        return shown != nullptr ? shown->title + ": " + shown->words : "";
    }

    /// Makes a level of grass, with `tile` at each of `offsets` from the player.
    void lay(Tile tile, std::initializer_list<TilePos> offsets) {
        Level level{Layout::road, std::vector(tile_count, Tile::grass)};
        for (const TilePos offset : offsets) {
            level.tiles[(TilePos::at(player().position) + offset).index()] = tile;
        }
        view.terrain.load(level, 0);
    }

    RenderContext context;
    Announcements announcements;
    TerrainHints hints;
};

TEST_F(Guidance, APlaceInViewHasAPinOverItAndAnyOtherAnArrowOnItsSide) {
    campaign().objective =
        ObjectiveState{.goal = 3, .markers = {marker_at({200, 100}), marker_at({-900, 0})}};
    advance();
    const std::vector<Rect> pins = placed(Kind::objective_marker);
    const std::vector<Rect> arrows = placed(Kind::arrow);
    ASSERT_EQ(pins.size(), 1U);
    ASSERT_EQ(arrows.size(), 1U);
    const Vec2 nest = renderer.to_screen(player().position + Vec2{200, 100});
    EXPECT_NEAR(pins[0].centre().x, nest.x, 1);
    EXPECT_LT(pins[0].bottom(), nest.y);
    EXPECT_LT(arrows[0].x, 10);

    campaign().objective->status = ObjectiveStatus::done;
    advance();
    EXPECT_TRUE(placed(Kind::objective_marker).empty());
    EXPECT_EQ(placed(Kind::objectives).size(), 1U);
}

TEST_F(Guidance, APinStaysOnItsEntityWhichIsDrawnInThePast) {
    campaign().objective = ObjectiveState{.objective = Objective::hunt, .markers = {marker_at({200, 100})}};
    const Vec2 drawn = player().position + Vec2{150, 100};
    view.entities = {{.id = 1, .type = EntityType::spider, .position = drawn + Vec2{45, 0}},
                     {.id = 2, .type = EntityType::quarry, .position = drawn}};
    advance();
    EXPECT_NEAR(placed(Kind::objective_marker).at(0).centre().x, renderer.to_screen(drawn).x, 1);
}

TEST_F(Guidance, ThePinOfAWallThatBlocksTheCartIsRightOverThatWall) {
    const Vec2 wall{200, 60};
    campaign().objective = ObjectiveState{.objective = Objective::escort,
                                          .markers = {marker_at(wall + Vec2{0, tile_size}), marker_at(wall)}};
    campaign().objective->blocked = true;
    advance();
    const std::vector<Rect> pins = placed(Kind::objective_marker);
    ASSERT_EQ(pins.size(), 1U);
    const Vec2 top_of_wall = renderer.to_screen(player().position + wall - Vec2{0, tile_size / 2});
    EXPECT_NEAR(pins[0].centre().x, top_of_wall.x, 1);
    EXPECT_NEAR(pins[0].bottom(), top_of_wall.y, 2);
}

TEST_F(Guidance, EachStateOfAnObjectiveLooksDifferent) {
    const std::vector<std::function<void(ObjectiveState&)>> changes{
        [](ObjectiveState&) {},
        [](ObjectiveState& state) { state.progress = 40; },
        [](ObjectiveState& state) { state.blocked = true; },
        [](ObjectiveState& state) { state.markers[0].destination = true; },
        [](ObjectiveState& state) { state.markers[0].seconds_left = 20; },
        [](ObjectiveState& state) { state.markers[1].seconds_left = 20; },
        [](ObjectiveState& state) { state.status = ObjectiveStatus::done; },
        [](ObjectiveState& state) { state.status = ObjectiveStatus::failed; },
    };
    std::vector<Bitmap> seen;
    for (const auto& change : changes) {
        change(campaign().objective.emplace(
            ObjectiveState{.objective = Objective::escort,
                           .goal = ObjectiveState::percent,
                           .markers = {marker_at({200, 100}), marker_at({-900, 0})}}));
        step({});
        Bitmap shown = hud();
        EXPECT_TRUE(std::ranges::none_of(seen, [&](const Bitmap& other) { return same(shown, other); }))
            << seen.size();
        seen.push_back(std::move(shown));
    }
}

TEST_F(Guidance, TheWordsSayWhatToDoNow) {
    EXPECT_TRUE(objective_title(view, Objective::hunt).ends_with(quarry_name(view.seed, view.wave)));
    ObjectiveState state{.objective = Objective::escort, .markers = {marker_at({2 * escort_radius, 0})}};
    EXPECT_EQ(objective_note(view, state), "STAY BY THE CART");
    state.blocked = true;
    EXPECT_EQ(objective_note(view, state), "CLEAR THE WAY");
    state = {.objective = Objective::keg};
    EXPECT_EQ(objective_note(view, state), "FETCH THE KEG");
    player().carrying = true;
    EXPECT_EQ(objective_note(view, state), "FIRE THROWS THE KEG");
    view.local_players.clear();
    EXPECT_EQ(objective_note(view, state), "GUARD THE CARRIER");
}

TEST_F(Guidance, AnObjectiveIsAnnouncedOnceWhenItAppearsAndItsOutcomeAtOnce) {
    EXPECT_EQ(announced(), "");
    campaign().objective = ObjectiveState{};
    advance();
    advance(1s);
    EXPECT_TRUE(announced().ends_with(def(Objective::nests).instructions));
    EXPECT_EQ(placed(Kind::announcement).size(), 1U);
    advance(5s);
    advance();
    EXPECT_EQ(announced(), "");

    emit(EventKind::elite);
    advance();
    view.events.push_back({.kind = EventKind::objective_done, .number = 18});
    advance();
    EXPECT_EQ(announced(), "OBJECTIVE DONE: +18 coins");
}

TEST_F(Guidance, BannersThatComeTogetherTakeTurns) {
    campaign().objective = ObjectiveState{};
    view.events = {{.kind = EventKind::elite, .entity = 7},
                   {.kind = EventKind::road_taken, .number = static_cast<std::uint32_t>(Road::storm)},
                   {.kind = EventKind::road_taken, .number = 99}};
    advance();
    EXPECT_TRUE(announced().starts_with(def(Road::storm).title));
    advance(3600ms);
    EXPECT_TRUE(announced().starts_with(def(Objective::nests).title));
    view.entities.push_back({.id = 7});
    view.entities.back().appearance.set(EntityFlag::frenzied);
    advance(4600ms);
    EXPECT_EQ(announced(), "AN ELITE: It is frenzied, and it drops a chest.");
}

TEST_F(Guidance, AShrineNamesItsBargainToWhoeverIsNear) {
    view.entities = {{.id = 1, .type = EntityType::shrine, .position = player().position + Vec2{400, 0}}};
    EntityView& shrine = view.entities.front();
    advance();
    EXPECT_TRUE(placed(Kind::shrine_label).empty());
    shrine.position = player().position;
    advance();
    EXPECT_FALSE(overlap(placed(Kind::shrine_label).at(0), around(player().position, 26)));

    EXPECT_NE(shrine_lines(shrine, player())[0].find(std::to_string(blood_price) + " HP"), std::string::npos);
    player().hp = blood_price;
    EXPECT_EQ(shrine_lines(shrine, player())[1], "You have too little HP.");
    shrine.appearance.variant = static_cast<std::uint8_t>(Bargain::ambush);
    EXPECT_EQ(shrine_lines(shrine, player())[1], "Stand on it to accept.");
}

TEST_F(Guidance, EachFeatureOfTheTerrainIsExplainedOnce) {
    lay(Tile::keg, {{9, 0}});
    advance();
    lay(Tile::pit, {{1, 0}, {2, 0}, {1, 1}, {2, 1}});
    advance();
    EXPECT_EQ(hints.text(), "") << "the keg is far, and the pit is wide";
    for (const auto& [tile, word] :
         {std::pair{Tile::keg, "keg"}, {Tile::bell, "bell"}, {Tile::gas, "gas"}, {Tile::pool, "gap"}}) {
        lay(tile, {{2, 0}});
        advance();
        EXPECT_NE(hints.text().find(word), std::string::npos) << word;
        EXPECT_EQ(placed(Kind::hint).size(), 1U);
        advance(TerrainHints::reading_time + TerrainHints::rest_time);
        advance();
        EXPECT_EQ(hints.text(), "") << word;
    }
}

TEST_F(Guidance, ACocoonedPlayerIsToldWhatTheyCanDoOnlyWhereTheyCan) {
    view.players.push_back({.id = teammate});
    player().life_state = LifeState::cocooned;
    advance();
    EXPECT_TRUE(hint_text(context, player()).ends_with("\nMove to struggle. Fire to mark a threat."));
    view.mode = Mode::classic;
    advance();
    EXPECT_EQ(hint_text(context, player()), cocoon_line(view, player()));
}

TEST(GuidanceLayout, TheObjectiveAndAllItsPlacesShowOnEveryScreenAndSofa) {
    const Vec2 middle = tuning::world.centre();
    const std::array<Vec2, 4> together{middle, middle, middle, middle};
    const std::array<std::span<const Vec2>, 3> teams{std::span(together).first(1), together, world_corners};
    for (const Point screen : {Point{640, 360}, {480, 270}, {270, 480}}) {
        for (const std::span<const Vec2> team : teams) {
            SofaFixture sofa(screen, team);
            sofa.equip_for_a_boss();
            const ObjectiveState rescue{
                .objective = Objective::rescue,
                .goal = 3,
                .markers = {{1200, 1100, 9}, {1100, 300, 21}, {1150, 200, 33}, {2100, 1100, 45}}};
            sofa.view.wave = 6;
            sofa.view.match_state = {
                .mode =
                    CampaignState{.phase = CampaignPhase::wave, .objective = rescue, .road = Road::merchant}};
            sofa.step();
            sofa.step(10s);
            overlay::Layout& layout = sofa.renderer.begin_overlays();
            layout.arrange();
            const auto count = [&](overlay::Kind kind) {
                return std::ranges::count(layout.placements(), kind, &overlay::Placement::kind);
            };
            EXPECT_EQ(count(overlay::Kind::objectives), 1) << screen.x << " with " << team.size();
            EXPECT_EQ(count(overlay::Kind::objective_marker) + count(overlay::Kind::arrow), 4)
                << screen.x << " with " << team.size();
        }
    }
}

} // namespace
} // namespace buckshot::render
