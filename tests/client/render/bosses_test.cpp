#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/boss_intro.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render::bosses {
namespace {

constexpr Vec2 lair = tuning::world.centre() + Vec2{260, 40};
constexpr Rect whole_screen{0, 0, 640, 360};
constexpr Rect bar_place{190, 30, 260, 70};
constexpr Rect card_place{0, 180, 400, 150};

/// One screen pixel to an art pixel, with one thing in the lair.
struct Fight : RenderFixture {
    explicit Fight(EntityType type) : RenderFixture({whole_screen.w, whole_screen.h}) {
        view.mode = Mode::campaign;
        view.entities.push_back({.id = 1, .type = type, .position = lair, .hp = 40});
        view.match_state.bosses.push_back(
            {.type = type, .x = round_to_int(lair.x), .y = round_to_int(lair.y)});
        step(10s);
        step(10s);
    }

    EntityView& entity() { return view.entities.front(); }
    BossBar& bar() { return view.match_state.bosses.front(); }

    void happen(EventKind kind) {
        view.events.push_back({.kind = kind, .position = lair, .entity = 1, .entity_type = entity().type});
        step({});
    }
    /// The world as the view now has it, with no time gone by.
    Bitmap still() {
        step({});
        return world();
    }
    Bitmap still_hud() {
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

TEST(BossArt, EveryBossHasItsOwnCardAndATrickThatFitsThePlate) {
    const RenderFixture fixture({whole_screen.w, whole_screen.h});
    for (const EntityType type : act_bosses) {
        EXPECT_EQ(boss_info(type).type, type);
        EXPECT_LE(fixture.font.wrapped(boss_info(type).trick, BossIntro::trick_width).size(), 2U)
            << boss_info(type).name;
    }
}

TEST(BossArt, NoTwoGuardsLookAlike) {
    const BossSprites art;
    std::set<std::vector<Pixel>> looks;
    for (std::uint8_t variant = 0; variant < 52; ++variant) {
        const Bitmap guard = art.guard({.type = EntityType::guard, .appearance = {.variant = variant}});
        looks.emplace(guard.pixels().begin(), guard.pixels().end());
    }
    EXPECT_EQ(looks.size(), 52U);
}

TEST(BossArt, WarpingTurnsClockwiseAndStretches) {
    Bitmap east({4, 0, 1, 1});
    east.fill(east.area(), white);

    EXPECT_EQ(transformed(east, {1, 1}, pi / 2).at({-1, 4}), to_pixel(white));
    const Bitmap doubled = transformed(east, {2, 2});
    EXPECT_EQ(count_color(doubled, doubled.area(), white), 4);
    EXPECT_TRUE(transformed(east, {0, 1}).pixels().empty());
}

TEST(BossArt, WhateverAttacksShowsItsWarning) {
    using enum EntityType;
    for (const EntityType type :
         {egg, cannoneer, cannon, gravitron, pulsar, hydra, neck, clockwork, queen, guard}) {
        Fight fight(type);
        const Bitmap calm = fight.still();
        fight.entity().appearance.pose = Pose::windup;
        EXPECT_GT(count_changed(calm, fight.still(), fight.around(lair, 220)), 100) << def(type).id;
    }
}

TEST(BossArt, OnlyWhatCanBeHurtIsMarkedAsATarget) {
    for (const EntityType type : {EntityType::gravitron, EntityType::neck}) {
        Fight fight(type);
        const int open = count_color(fight.still(), fight.around(lair, 110), gold_color);
        fight.entity().appearance.set(EntityFlag::invulnerable);
        EXPECT_GT(open, count_color(fight.still(), fight.around(lair, 110), gold_color) + 20);
    }
}

TEST(BossArt, TheGravitronShowsItsPool) {
    Fight fight(EntityType::gravitron);
    const Bitmap empty = fight.still();
    fight.entity().appearance.variant = 1;
    const int one = count_changed(empty, fight.still(), whole_screen);
    fight.entity().appearance.variant = 4;

    EXPECT_GT(one, 100);
    EXPECT_GT(count_changed(empty, fight.still(), whole_screen), 3 * one);
}

TEST(BossArt, AHeadThatIsTheWeakPointIsPointedOut) {
    constexpr Appearance head{{.tether_id = Appearance::tether_id_of(1)},
                              static_cast<std::uint8_t>(NeckSectionType::head)};
    constexpr Vec2 first = lair + Vec2{140, 0};
    Fight fight(EntityType::hydra);
    std::vector<EntityView>& entities = fight.view.entities;
    entities.push_back({.id = 2, .type = EntityType::neck, .position = first, .appearance = head});
    entities.push_back(
        {.id = 3, .type = EntityType::neck, .position = lair - Vec2{140, 0}, .appearance = head});
    const Rect above = fight.around(first - Vec2{0, 54}, 14);
    EXPECT_EQ(count_color(fight.still(), above, gold_color), 0);

    entities[1].appearance.set(EntityFlag::weak_point);
    EXPECT_GT(count_color(fight.still(), above, gold_color), 10);
}

TEST(BossArt, ARippleIsDrawnWhereItDrags) {
    Fight fight(EntityType::pulsar);
    const Bitmap calm = fight.still();
    fight.view.force_fields.push_back(
        {ForceFieldKind::ripple, round_to_int(lair.x), round_to_int(lair.y), 400, 200, 50, 100});
    const Bitmap rippling = fight.still();

    EXPECT_GT(count_changed(calm, rippling, fight.around(lair - Vec2{200, 0}, 10)), 60);
    EXPECT_EQ(count_changed(calm, rippling, fight.around(lair - Vec2{100, 0}, 10)), 0);
}

TEST(BossArt, ADeadBossLingersThenBurstsAndLeavesNothing) {
    Fight fight(EntityType::cannoneer);
    Fight unseen(EntityType::cannoneer);
    fight.options = unseen.options = {.shake = 0, .flash = 0};
    fight.happen(EventKind::boss_down);
    const auto changed_after = [&](Seconds time, Rect area) {
        for (Fight* each : {&fight, &unseen}) {
            each->view.entities.clear();
            each->step(time);
        }
        return count_changed(fight.world(), unseen.world(), area);
    };
    const Rect afar = fight.around(lair - Vec2{300, 0}, 120);

    EXPECT_GT(changed_after(100ms, fight.around(lair, 50)), 2000);
    EXPECT_EQ(changed_after(0s, afar), 0);
    EXPECT_GT(changed_after(2s, afar), 100);
    EXPECT_EQ(changed_after(6s, whole_screen), 0);
}

TEST(BossArt, AnEntranceShakesTheScreenOnlyIfThePlayerAllows) {
    for (const float shake : {0.0F, 1.0F}) {
        Fight fight(EntityType::hydra);
        fight.options.shake = shake;
        const Aabb before = fight.renderer.camera();
        fight.happen(EventKind::boss);
        EXPECT_EQ(fight.renderer.camera() == before, shake == 0);
    }
}

TEST(BossBars, ShrinkWithHealthAndTurnBlueUnderAShield) {
    constexpr Color red = Color::hex(0xD8283C);
    Fight fight(EntityType::cannoneer);
    const int full = count_color(fight.still_hud(), bar_place, red);
    fight.bar().health = BossBar::full / 2;
    EXPECT_NEAR(count_color(fight.still_hud(), bar_place, red), full / 2.0, 10);
    EXPECT_GT(full, 1000);

    const std::string_view open = fight.hint();
    fight.bar().invulnerable = true;
    EXPECT_EQ(count_color(fight.still_hud(), bar_place, red), 0);
    EXPECT_NE(fight.hint(), open);
}

TEST(BossBars, AHintMakesWayAndReturnsWhenAPelletGlancesOff) {
    constexpr Rect hint_place{190, 52, 260, 12};
    Fight fight(EntityType::hydra);
    EXPECT_GT(count_color(fight.hud(), hint_place, ivory), 200);
    fight.step(10s);
    EXPECT_EQ(count_color(fight.hud(), hint_place, ivory), 0);
    fight.happen(EventKind::deflect);
    EXPECT_GT(count_color(fight.hud(), hint_place, ivory), 200);
}

TEST(BossBars, NameEveryChampionOfTheQueen) {
    Fight fight(EntityType::queen);
    for (const EntityType type : std::span(act_bosses).first(4)) {
        fight.view.match_state.bosses.push_back(
            {.type = type, .x = round_to_int(lair.x), .y = round_to_int(lair.y)});
    }
    const Bitmap hud = fight.still_hud();
    for (const EntityType type : act_bosses) {
        EXPECT_GT(count_color(hud, {0, 30, 640, 70}, boss_info(type).color), 40) << boss_info(type).name;
    }
}

TEST(BossBars, PointToABossThatIsOutOfView) {
    constexpr Rect west_edge{0, 150, 24, 100};
    Fight fight(EntityType::hydra);
    EXPECT_EQ(count_color(fight.still_hud(), west_edge, danger_color), 0);
    fight.bar().x -= 1200;
    EXPECT_GT(count_color(fight.still_hud(), west_edge, danger_color), 5);
}

TEST(BossBars, TellThePlayerToStopBeforeTheClockworksLimit) {
    Fight fight(EntityType::clockwork);
    fight.bar().gauge = BossBar::full / 2;
    EXPECT_GT(count_color(fight.still_hud(), bar_place, healthy_color), 200);

    fight.bar().gauge = BossBar::full - 20;
    EXPECT_EQ(count_color(fight.still_hud(), bar_place, healthy_color), 0);
    EXPECT_EQ(fight.hint(), "Hold fire until he saves!");
}

TEST(BossHerald, ShowsTheCardForAFewSeconds) {
    Fight fight(EntityType::cannoneer);
    const Bitmap before = fight.still_hud();
    fight.happen(EventKind::boss);
    fight.step(2s);
    EXPECT_GT(count_changed(before, fight.hud(), card_place), 20000);
    fight.step(4s);
    EXPECT_EQ(count_changed(before, fight.hud(), card_place), 0);
}

TEST(BossRewind, DarkensTheForestUntilItIsOver) {
    constexpr Rect middle{250, 60, 140, 240};
    Fight fight(EntityType::clockwork);
    const auto light = [&] {
        fight.step(500ms);
        Bitmap part(middle);
        part.copy(fight.world());
        return brightness(part);
    };
    const double before = light();
    fight.view.match_state.rewind_left = MatchState::rewind_time / 2;
    EXPECT_LT(light(), before * 0.6);
    fight.view.match_state.rewind_left = 0;
    EXPECT_NEAR(light(), before, 3);
}

TEST(BossRewind, DissolvesWhatIsNew) {
    for (const EntityType type : {EntityType::ball, EntityType::guard}) {
        Fight fight(type);
        fight.entity().appearance.pose = Pose::fading;
        fight.view.match_state.rewind_left = MatchState::rewind_time;
        const Bitmap whole = fight.still();
        const auto gone_by = [&](Ticks left) {
            fight.view.match_state.rewind_left = left;
            return count_changed(whole, fight.still(), fight.around(lair, 40));
        };
        const int half = gone_by(MatchState::rewind_time / 2);
        EXPECT_GT(half, 30);
        EXPECT_GT(gone_by(1), half * 3 / 2);
    }
}

TEST(BossRewind, ASaveFlashesOnlyAsBrightlyAsThePlayerAllows) {
    for (const float flash : {0.0F, 1.0F}) {
        Fight fight(EntityType::clockwork);
        fight.options.flash = flash;
        const Bitmap before = fight.still();
        fight.happen(EventKind::saved);
        const Bitmap after = fight.world();
        EXPECT_GT(count_changed(before, after, whole_screen), 200);
        EXPECT_EQ(brightness(after) > brightness(before) + 5, flash > 0);
    }
}

} // namespace
} // namespace buckshot::render::bosses
