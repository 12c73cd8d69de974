#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/boss_health_bars.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render::bosses {
namespace {

constexpr Vec2 boss_position = tuning::world.centre() + Vec2{260, 40};
constexpr Rect whole_screen{0, 0, 640, 360};
constexpr Rect bar_area{190, 30, 260, 70};
constexpr Rect card_area{120, 230, 400, 130};

/// One entity with a boss bar at `boss_position`, drawn at one screen pixel per art pixel.
struct BossFixture : RenderFixture {
    explicit BossFixture(EntityType type) : RenderFixture({whole_screen.w, whole_screen.h}) {
        view.mode = Mode::campaign;
        view.entities.push_back({.id = 1, .type = type, .position = boss_position, .hp = 40});
        view.match_state.bosses.push_back(
            {.type = type, .x = round_to_int(boss_position.x), .y = round_to_int(boss_position.y)});
        step(10s);
        step(10s);
    }

    EntityView& entity() { return view.entities.front(); }
    BossBar& bar() { return view.match_state.bosses.front(); }

    void emit_boss_event(EventKind kind) {
        view.events.push_back(
            {.kind = kind, .position = boss_position, .entity = 1, .entity_type = entity().type});
        step({});
    }
    /// Draws the world from the current view without advancing time.
    Bitmap redraw_world() {
        step({});
        return world();
    }
    Bitmap redraw_hud() {
        step({});
        return hud();
    }
    std::string_view hint() { return boss_info(bar().type).hint(bar(), view).text; }
};

double brightness(const Bitmap& picture) {
    double sum = 0;
    for (const Pixel pixel : picture.pixels()) {
        sum += pixel >> 8U & 0xFFU;
    }
    return sum / static_cast<double>(picture.pixels().size());
}

TEST(BossRendering, EveryBossHasItsOwnInfoAndATipThatFitsUnderItsBar) {
    const RenderFixture fixture({whole_screen.w, whole_screen.h});
    for (const EntityType type : act_bosses) {
        EXPECT_EQ(boss_info(type).type, type);
        EXPECT_LE(fixture.font.wrapped(boss_info(type).tip, BossHealthBars::hint_width).size(), 2U)
            << boss_info(type).name;
    }
}

TEST(BossRendering, NoTwoGuardsLookAlike) {
    const BossSprites boss_sprites;
    std::set<std::vector<Pixel>> looks;
    for (std::uint8_t variant = 0; variant < 52; ++variant) {
        const Bitmap guard =
            boss_sprites.guard({.type = EntityType::guard, .appearance = {.variant = variant}});
        looks.emplace(guard.pixels().begin(), guard.pixels().end());
    }
    EXPECT_EQ(looks.size(), 52U);
}

TEST(BossRendering, TransformRotatesClockwiseAndScales) {
    Bitmap east({4, 0, 1, 1});
    east.fill(east.area(), white);

    EXPECT_EQ(transformed(east, {1, 1}, pi / 2).at({-1, 4}), to_pixel(white));
    const Bitmap doubled = transformed(east, {2, 2});
    EXPECT_EQ(count_color(doubled, doubled.area(), white), 4);
    EXPECT_TRUE(transformed(east, {0, 1}).pixels().empty());
}

TEST(BossRendering, EveryAttackerShowsItsTelegraph) {
    using enum EntityType;
    for (const EntityType type :
         {egg, cannoneer, cannon, gravitron, pulsar, hydra, neck, clockwork, queen, guard}) {
        BossFixture fixture(type);
        const Bitmap before = fixture.redraw_world();
        fixture.entity().appearance.pose = Pose::windup;
        EXPECT_GT(count_changed(before, fixture.redraw_world(), fixture.around(boss_position, 220)), 100)
            << def(type).id;
    }
}

TEST(BossRendering, OnlyWhatCanBeHurtIsMarkedAsATarget) {
    for (const EntityType type : {EntityType::gravitron, EntityType::neck}) {
        BossFixture fixture(type);
        const int when_vulnerable =
            count_color(fixture.redraw_world(), fixture.around(boss_position, 110), gold_color);
        fixture.entity().appearance.set(EntityFlag::invulnerable);
        EXPECT_GT(when_vulnerable,
                  count_color(fixture.redraw_world(), fixture.around(boss_position, 110), gold_color) + 20);
    }
}

TEST(BossRendering, TheGravitronShowsItsRocketPool) {
    BossFixture fixture(EntityType::gravitron);
    const Bitmap empty = fixture.redraw_world();
    fixture.entity().appearance.variant = 1;
    const int one = count_changed(empty, fixture.redraw_world(), whole_screen);
    fixture.entity().appearance.variant = 4;

    EXPECT_GT(one, 100);
    EXPECT_GT(count_changed(empty, fixture.redraw_world(), whole_screen), 3 * one);
}

TEST(BossRendering, AHeadThatIsTheWeakPointIsPointedOut) {
    constexpr Appearance head{{.tether_id = Appearance::tether_id_of(1)},
                              static_cast<std::uint8_t>(NeckSectionType::head)};
    constexpr Vec2 first = boss_position + Vec2{140, 0};
    BossFixture fixture(EntityType::hydra);
    std::vector<EntityView>& entities = fixture.view.entities;
    entities.push_back({.id = 2, .type = EntityType::neck, .position = first, .appearance = head});
    entities.push_back(
        {.id = 3, .type = EntityType::neck, .position = boss_position - Vec2{140, 0}, .appearance = head});
    const Rect above = fixture.around(first - Vec2{0, 54}, 14);
    EXPECT_EQ(count_color(fixture.redraw_world(), above, gold_color), 0);

    entities[1].appearance.set(EntityFlag::weak_point);
    EXPECT_GT(count_color(fixture.redraw_world(), above, gold_color), 10);
}

TEST(BossRendering, ARippleIsDrawnWhereItsForceActs) {
    BossFixture fixture(EntityType::pulsar);
    const Bitmap before = fixture.redraw_world();
    fixture.view.force_fields.push_back({ForceFieldKind::ripple, round_to_int(boss_position.x),
                                         round_to_int(boss_position.y), 400, 200, 50, 100});
    const Bitmap rippling = fixture.redraw_world();

    EXPECT_GT(count_changed(before, rippling, fixture.around(boss_position - Vec2{200, 0}, 10)), 60);
    EXPECT_EQ(count_changed(before, rippling, fixture.around(boss_position - Vec2{100, 0}, 10)), 0);
}

TEST(BossRendering, ADeadBossLingersThenBurstsAndLeavesNothing) {
    BossFixture fixture(EntityType::cannoneer);
    BossFixture control(EntityType::cannoneer);
    fixture.options = control.options = {.shake = 0, .flash = 0};
    fixture.emit_boss_event(EventKind::boss_down);
    const auto changed_after = [&](Seconds time, Rect area) {
        for (BossFixture* each : {&fixture, &control}) {
            each->view.entities.clear();
            each->step(time);
        }
        return count_changed(fixture.world(), control.world(), area);
    };
    const Rect distant_area = fixture.around(boss_position - Vec2{300, 0}, 120);

    EXPECT_GT(changed_after(100ms, fixture.around(boss_position, 50)), 2000);
    EXPECT_EQ(changed_after(0s, distant_area), 0);
    EXPECT_GT(changed_after(2s, distant_area), 100);
    EXPECT_EQ(changed_after(6s, whole_screen), 0);
}

TEST(BossRendering, AnEntranceShakesTheScreenOnlyIfThePlayerAllows) {
    for (const float shake : {0.0F, 1.0F}) {
        BossFixture fixture(EntityType::hydra);
        fixture.options.shake = shake;
        const Aabb before = fixture.renderer.camera();
        fixture.emit_boss_event(EventKind::boss);
        EXPECT_EQ(fixture.renderer.camera() == before, shake == 0);
    }
}

TEST(BossHealthBars, ShrinkWithHealthAndTurnBlueUnderAShield) {
    constexpr Color red = Color::hex(0xD8283C);
    BossFixture fixture(EntityType::cannoneer);
    const int full = count_color(fixture.redraw_hud(), bar_area, red);
    fixture.bar().health = BossBar::full / 2;
    EXPECT_NEAR(count_color(fixture.redraw_hud(), bar_area, red), full / 2.0, 10);
    EXPECT_GT(full, 1000);

    const std::string_view when_vulnerable = fixture.hint();
    fixture.bar().invulnerable = true;
    EXPECT_EQ(count_color(fixture.redraw_hud(), bar_area, red), 0);
    EXPECT_NE(fixture.hint(), when_vulnerable);
}

TEST(BossHealthBars, AHintTimesOutAndReturnsWhenAPelletIsDeflected) {
    constexpr Rect hint_area{190, 52, 260, 12};
    BossFixture fixture(EntityType::hydra);
    EXPECT_GT(count_color(fixture.hud(), hint_area, ivory), 200);
    fixture.step(10s);
    EXPECT_EQ(count_color(fixture.hud(), hint_area, ivory), 0);
    fixture.emit_boss_event(EventKind::deflect);
    EXPECT_GT(count_color(fixture.hud(), hint_area, ivory), 200);
}

TEST(BossHealthBars, NameEveryBossThatTheQueenSummons) {
    BossFixture fixture(EntityType::queen);
    for (const EntityType type : std::span(act_bosses).first(4)) {
        fixture.view.match_state.bosses.push_back(
            {.type = type, .x = round_to_int(boss_position.x), .y = round_to_int(boss_position.y)});
    }
    const Bitmap hud = fixture.redraw_hud();
    for (const EntityType type : act_bosses) {
        EXPECT_GT(count_color(hud, {0, 30, 640, 70}, boss_info(type).color), 40) << boss_info(type).name;
    }
}

TEST(BossHealthBars, PointToABossThatIsOutOfView) {
    constexpr Rect west_edge{0, 150, 24, 100};
    BossFixture fixture(EntityType::hydra);
    EXPECT_EQ(count_color(fixture.redraw_hud(), west_edge, danger_color), 0);
    fixture.bar().x -= 1200;
    EXPECT_GT(count_color(fixture.redraw_hud(), west_edge, danger_color), 5);
}

TEST(BossHealthBars, TellThePlayerToStopBeforeTheClockworksLimit) {
    BossFixture fixture(EntityType::clockwork);
    fixture.bar().gauge = BossBar::full / 2;
    EXPECT_GT(count_color(fixture.redraw_hud(), bar_area, healthy_color), 200);

    fixture.bar().gauge = BossBar::full - 20;
    EXPECT_EQ(count_color(fixture.redraw_hud(), bar_area, healthy_color), 0);
    EXPECT_EQ(fixture.hint(), "Hold fire until he saves!");
}

TEST(BossCard, IsUpOnlyWhileTheBossMakesItsEntrance) {
    for (const bool event_was_late : {false, true}) {
        BossFixture fixture(EntityType::cannoneer);
        const Bitmap before = fixture.redraw_hud();
        fixture.entity().emerged = 0;
        fixture.emit_boss_event(EventKind::boss);
        fixture.step(2s);
        EXPECT_GT(count_changed(before, fixture.hud(), card_area), 10000);
        fixture.entity().emerged = event_was_late ? 1 : 0;
        fixture.step(event_was_late ? 0ms : 500ms);
        EXPECT_EQ(count_changed(before, fixture.hud(), card_area), 0);
    }
}

TEST(BossRewind, DarkensTheForestUntilItIsOver) {
    constexpr Rect middle{250, 60, 140, 240};
    BossFixture fixture(EntityType::clockwork);
    const auto light = [&] {
        fixture.step(500ms);
        Bitmap part(middle);
        part.copy(fixture.world());
        return brightness(part);
    };
    const double before = light();
    fixture.view.match_state.rewind_left = MatchState::rewind_time / 2;
    EXPECT_LT(light(), before * 0.6);
    fixture.view.match_state.rewind_left = 0;
    EXPECT_NEAR(light(), before, 3);
}

TEST(BossRewind, DissolvesEntitiesSpawnedSinceTheSave) {
    for (const EntityType type : {EntityType::ball, EntityType::guard}) {
        BossFixture fixture(type);
        fixture.entity().appearance.pose = Pose::fading;
        fixture.view.match_state.rewind_left = MatchState::rewind_time;
        const Bitmap whole = fixture.redraw_world();
        const auto pixels_dissolved_at = [&](Ticks left) {
            fixture.view.match_state.rewind_left = left;
            return count_changed(whole, fixture.redraw_world(), fixture.around(boss_position, 40));
        };
        const int half = pixels_dissolved_at(MatchState::rewind_time / 2);
        EXPECT_GT(half, 30);
        EXPECT_GT(pixels_dissolved_at(1), half * 3 / 2);
    }
}

TEST(BossRewind, ASaveFlashesOnlyAsBrightlyAsThePlayerAllows) {
    for (const float flash : {0.0F, 1.0F}) {
        BossFixture fixture(EntityType::clockwork);
        fixture.options.flash = flash;
        const Bitmap before = fixture.redraw_world();
        fixture.emit_boss_event(EventKind::saved);
        const Bitmap after = fixture.world();
        EXPECT_GT(count_changed(before, after, whole_screen), 200);
        EXPECT_EQ(brightness(after) > brightness(before) + 5, flash > 0);
    }
}

} // namespace
} // namespace buckshot::render::bosses
