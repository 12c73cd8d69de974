// The HUD of several local players, and of a spectator.

#include "client/gfx/player_colors.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/hints.hpp"
#include "client/render/hud/player_panels.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/sofa_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

using overlay::Kind;
using overlay::Placement;

constexpr std::array<Vec2, 4> huddle{{{1000, 1060}, {1200, 1060}, {1000, 1160}, {1200, 1160}}};

overlay::Layout& arranged(RenderFixture& fixture) {
    overlay::Layout& layout = fixture.renderer.begin_overlays();
    layout.arrange();
    return layout;
}

std::optional<Rect> place_of(RenderFixture& fixture, Kind kind, std::optional<int> index = {}) {
    for (const Placement& placed : arranged(fixture).placements()) {
        if (placed.kind == kind && placed.index == index.value_or(placed.index)) {
            return placed.rect;
        }
    }
    return std::nullopt;
}

TEST(SharedHud, EachPlayerKeepsTheCornerOfTheirIndexWhoeverElseIsThere) {
    SofaFixture sofa({1280, 720}, huddle);
    sofa.leave(1);
    sofa.step();
    EXPECT_FALSE(place_of(sofa, Kind::player_panel, 1));
    const Bitmap picture = sofa.hud();
    for (const auto& [index, point] : {std::pair{0, Point{10, 10}}, {2, {10, 710}}, {3, {1270, 710}}}) {
        const Rect panel = place_of(sofa, Kind::player_panel, index).value();
        EXPECT_TRUE(panel.contains(point)) << index;
        EXPECT_GT(count_color(picture, panel, player_color(index)), 500) << index;
    }
    sofa.options.shopping = true;
    sofa.step();
    EXPECT_FALSE(place_of(sofa, Kind::player_panel));
}

TEST(SharedHud, APanelShowsItsOwnPlayersStateAndNobodyElses) {
    const auto changes = std::to_array<void (*)(SofaFixture&)>({
        [](SofaFixture& sofa) { sofa.view.players[2].hp = 70; },
        [](SofaFixture& sofa) { sofa.view.players[2].shells = 0; },
        [](SofaFixture& sofa) { sofa.view.local_players[2].coins = 7; },
        [](SofaFixture& sofa) { sofa.view.local_players[2].status.build.upgrades[Upgrade::tumbler] = 1; },
        [](SofaFixture& sofa) { sofa.view.local_players[2].status.powers[Power::boots] = 1; },
        [](SofaFixture& sofa) { sofa.view.local_players[2].status.dodge_cooldown_left = 30; },
        [](SofaFixture& sofa) { sofa.options.devices[2].keys.dodge = "B"; },
        [](SofaFixture& sofa) { sofa.view.players[2].life_state = LifeState::cocooned; },
        [](SofaFixture& sofa) { sofa.options.devices[2].unplugged = true; },
    });
    SofaFixture sofa({1280, 720}, huddle);
    sofa.equip_for_a_boss();
    sofa.step({});
    Bitmap before = sofa.hud();
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i](sofa);
        sofa.step({});
        const Bitmap after = sofa.hud();
        for (const int index : {2, 3}) {
            EXPECT_EQ(count_changed(before, after, place_of(sofa, Kind::player_panel, index).value()) > 0,
                      index == 2)
                << "change " << i;
        }
        before = after;
    }
}

TEST(SharedHud, APanelSaysWhyItsPlayerCannotPlay) {
    EXPECT_EQ(panel_notice({}, {}), "");
    EXPECT_EQ(panel_notice({.life_state = LifeState::cocooned, .breaks_out_in = 11500ms}, {}),
              "COCOONED  12");
    EXPECT_EQ(panel_notice({.life_state = LifeState::cocooned, .rescue = 0.2F}, {}), "BEING CUT FREE");
    EXPECT_EQ(panel_notice({.life_state = LifeState::out}, {}), "OUT OF LIVES");
    EXPECT_EQ(panel_notice({.life_state = LifeState::cocooned}, {.unplugged = true}),
              "Reconnect the gamepad");
}

TEST(SharedHud, EachPlayerHasACrosshairAndARingOfTheirColourInTheirOwnPane) {
    SofaFixture sofa({1280, 720}, world_corners);
    for (PlayerView& player : sofa.view.players) {
        player.aim = Angle::toward(tuning::world.centre() - player.position);
    }
    sofa.step();
    const Bitmap world = sofa.world();
    sofa.canvas.clear({});
    sofa.renderer.draw_crosshair();
    const Bitmap crosshairs = sofa.capture();
    for (const PlayerView& player : sofa.view.players) {
        const Color color = player_color(player.color_index);
        EXPECT_GT(count_color(crosshairs,
                              sofa.near(player, player.position + player.aim.unit() * aim_distance, 40),
                              color),
                  50);
        EXPECT_GT(count_color(world, sofa.near(player, player.position + Vec2{0, 26}, 6), color), 5);
    }
}

TEST(SharedHud, PlayersOnOneSpotAllKeepTheirNumbers) {
    SofaFixture sofa({1280, 720}, std::vector<Vec2>(4, tuning::world.centre()));
    sofa.step();
    EXPECT_EQ(std::ranges::count(arranged(sofa).placements(), Kind::number_tag, &Placement::kind), 4);
}

TEST(SharedHud, LowHealthShowsRoundThatHunterAndNotOverTheWholeScreen) {
    SofaFixture sofa({640, 360}, huddle);
    sofa.step({});
    const Bitmap healthy = sofa.world();
    sofa.player().hp = low_hp;
    sofa.step({});
    const Bitmap hurt = sofa.world();
    const int round_hunter =
        count_changed(healthy, hurt, sofa.near(sofa.player(), sofa.player().position, 64));
    EXPECT_GT(round_hunter, 300);
    EXPECT_EQ(count_changed(healthy, hurt, hurt.area()), round_hunter);
}

TEST(SharedHud, HintsNameEveryonesButtonAndSpeakToSomeoneWhoCanAct) {
    SofaFixture sofa({640, 360}, huddle);
    sofa.equip_for_a_boss();
    sofa.view.match_state = {
        .mode = CampaignState{.phase = CampaignPhase::wave, .ticks_left = campaign_wave_time}};
    const auto hint = [&] { return hint_text({sofa.view, sofa.options}, *hinted_player(sofa.view)); };
    EXPECT_TRUE(hint().starts_with("SHIFT or A dodges.")) << hint();
    sofa.player().life_state = LifeState::cocooned;
    sofa.player().breaks_out_in = tuning::cocoon_time * tick_duration;
    EXPECT_EQ(hint(), "Stand by Alice to cut them free!");
    sofa.player().breaks_out_in = 1s;
    EXPECT_EQ(hint(), "PLAYER 1: Move to struggle. Fire to mark a threat.");
}

TEST(SharedHud, ATeammateIsNamedInThePaneThatShowsThemOrPointedToFromTheNearest) {
    SofaFixture sofa({1920, 1080}, world_corners);
    const PlayerView last = sofa.view.players[3];
    sofa.view.players.push_back(
        {.id = PlayerId{9}, .name = "Eve", .position = last.position - Vec2{200, 100}});
    sofa.step();
    EXPECT_TRUE(
        overlap(place_of(sofa, Kind::name_tag).value(), sofa.near(last, sofa.view.players[4].position, 70)));
    EXPECT_FALSE(place_of(sofa, Kind::arrow));

    // On the ground that is left out between the panes.
    sofa.view.players[4].position = {1900, 1150};
    sofa.step();
    EXPECT_FALSE(place_of(sofa, Kind::name_tag));
    const Rect arrow = place_of(sofa, Kind::arrow).value();
    EXPECT_EQ(&sofa.panes().camera_at(to_vec(arrow.centre())), &sofa.panes().camera_of(last.id));
    EXPECT_LT(arrow.y, 600);
}

testing::AssertionResult keeps_the_rules(SofaFixture& sofa) {
    const overlay::Layout& layout = arranged(sofa);
    for (const Kind kind : layout.left_out()) {
        if (kind <= Kind::life_banner) {
            return testing::AssertionFailure() << "overlay " << static_cast<int>(kind) << " has no room";
        }
    }
    const std::span<const Placement> all = layout.placements();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto overlaps = [&](const Placement& other) { return overlap(all[i].rect, other.rect); };
        const auto hides = [&](const PlayerView& player) {
            return all[i].opacity > 0.5F && overlap(all[i].rect, sofa.near(player, player.position, 20));
        };
        if (std::ranges::any_of(all.first(i), overlaps) || std::ranges::any_of(sofa.view.players, hides)) {
            return testing::AssertionFailure()
                   << "overlay " << static_cast<int>(all[i].kind) << " is in the way";
        }
    }
    return testing::AssertionSuccess();
}

TEST(SharedHud, OverlaysNeverOverlapOrHideAHunterAsTwoThreeOrFourWalkToTheCorners) {
    for (const Point screen :
         {Point{1280, 720}, {1920, 1080}, {640, 360}, {480, 270}, {1024, 768}, {720, 1280}}) {
        for (const std::size_t count : {2U, 3U, 4U}) {
            SofaFixture sofa(screen, std::span(huddle).first(count));
            sofa.equip_for_a_boss();
            for (std::size_t i = 0; i < count; ++i) {
                sofa.view.players[i].velocity =
                    normalized(world_corners.at(i) - huddle.at(i)) * tuning::player_speed;
            }
            for (int frame = 0; frame < 450; frame += 10) {
                sofa.walk(10);
                ASSERT_TRUE(keeps_the_rules(sofa))
                    << screen.x << ", " << count << " players, frame " << frame;
            }
        }
    }
}

TEST(SharedHud, APanelFadesOverAShotInAnyPane) {
    SofaFixture sofa({1920, 1080}, std::array<Vec2, 4>{{{500, 400}, {1700, 400}, {500, 1800}, {1700, 1800}}});
    sofa.step();
    const auto last_panel = [&] {
        const std::span<const Placement> all = arranged(sofa).placements();
        return *std::ranges::find_if(
            all, [](const Placement& each) { return each.kind == Kind::player_panel && each.index == 3; });
    };
    ASSERT_EQ(last_panel().opacity, 1);
    const Vec2 under =
        sofa.panes().camera_of(SofaFixture::id_of(3)).to_world(to_vec(last_panel().rect.centre()));
    sofa.view.entities = {{.id = 1, .type = EntityType::bolt, .position = under}};
    sofa.step();
    EXPECT_EQ(last_panel().opacity, overlay::Layout::max_opacity_over_subject);
}

struct Spectator : SofaFixture, testing::Test {
    Spectator() : SofaFixture({1280, 720}, std::array<Vec2, 2>{{{800, 600}, {1400, 1700}}}) {
        equip_for_a_boss();
        view.local_players.clear();
        view.watched = me;
        step();
    }
};

TEST_F(Spectator, TheCameraCutsToWhomeverIsWatchedAndThenToTheirOwnHunter) {
    EXPECT_EQ(renderer.camera().centre(), (Vec2{800, 600}));
    view.watched = teammate;
    step();
    EXPECT_EQ(renderer.camera().centre(), (Vec2{1400, 1700}));
    EXPECT_EQ(renderer.needed_view(), ViewSize{.each = tuning::standard_view});

    view.watched = PlayerId::none;
    join(2, {1000, 1000});
    view.local_players.front().index = 0;
    step();
    EXPECT_EQ(renderer.camera().centre(), (Vec2{1000, 1000}));
    EXPECT_TRUE(place_of(*this, Kind::hint)) << "how to play";
}

TEST_F(Spectator, SeesTheFightsHudAndTheWatchedPlayersHealthButNoCrosshair) {
    for (const Kind kind : {Kind::counter, Kind::lives, Kind::upgrades, Kind::boss_bars, Kind::name_tag}) {
        EXPECT_TRUE(place_of(*this, kind)) << static_cast<int>(kind);
    }
    for (const Kind kind : {Kind::hint, Kind::abilities, Kind::player_panel}) {
        EXPECT_FALSE(place_of(*this, kind)) << static_cast<int>(kind);
    }
    const Rect hp = place_of(*this, Kind::counter, 0).value();
    EXPECT_EQ(count_color(hud(), hp, danger_color), 0);
    player().hp = low_hp;
    step();
    EXPECT_GT(count_color(hud(), hp, danger_color), 0);

    canvas.clear({});
    const Bitmap blank = capture();
    renderer.draw_crosshair();
    EXPECT_TRUE(same(blank, capture()));
}

} // namespace
} // namespace buckshot::render
