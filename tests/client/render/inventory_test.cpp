#include "client/gfx/icons.hpp"
#include "client/render/hud/counters.hpp"
#include "client/render/hud/hints.hpp"
#include "client/render/players/afterimages.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <utility>

namespace buckshot::render {
namespace {

using Change = std::function<void(View&)>;

/// A campaign in its first wave, drawn at one screen pixel per art pixel.
struct InventoryFixture : testing::Test, RenderFixture {
    InventoryFixture() : RenderFixture({640, 360}) {
        view.mode = Mode::campaign;
        view.match_state.mode =
            CampaignState{.phase = CampaignPhase::wave, .ticks_left = to_ticks(34s), .lives = 3};
        view.primary()->stats.dodge_cooldown = tuning::dodge_cooldown;
        step();
        step(10s);
    }

    /// Expects each change, made alone, to give a picture that differs from the original and the others.
    void expect_all_differ(const std::vector<Change>& changes, Bitmap (RenderFixture::*picture)()) {
        const View original = view;
        std::vector<Bitmap> seen{(this->*picture)()};
        for (const Change& change : changes) {
            change(view = original);
            step({});
            Bitmap shown = (this->*picture)();
            EXPECT_TRUE(std::ranges::none_of(seen, [&](const Bitmap& other) { return same(shown, other); }))
                << "change " << seen.size();
            seen.push_back(std::move(shown));
        }
    }

    std::string hint_after(Seconds time) {
        RenderContext context;
        context.update(view, {});
        context.update(view, time);
        return hint_text(context, player());
    }
};

TEST_F(InventoryFixture, TheHudShowsEachThingThatAPlayerHas) {
    std::vector<Change> changes{
        [](View& changed) { changed.match_state.campaign()->lives = 2; },
        [](View& changed) { changed.match_state.campaign()->combo_left = 100; },
        [](View& changed) { changed.primary()->status.stun_left = 300; },
        [](View& changed) { changed.primary()->status.dodge_cooldown_left = 60; },
        [](View& changed) { changed.primary()->status.ghosts = 1; },
        [](View& changed) { changed.primary()->status.ghosts = 2; },
        [](View& changed) { changed.primary()->status.ghost = Ghost{}; },
        [](View& changed) { changed.primary()->status.build.upgrades[Upgrade::fire] = 2; },
        [](View& changed) { changed.primary()->status.powers[Power::boots] = 400; },
        [](View& changed) { changed.primary()->stats.choke = true; },
    };
    for (const Upgrade upgrade : enum_values<Upgrade>()) {
        changes.emplace_back(
            [upgrade](View& changed) { changed.primary()->status.build.upgrades[upgrade] = 1; });
    }
    for (const Power power : enum_values<Power>()) {
        changes.emplace_back([power](View& changed) { changed.primary()->status.powers[power] = 300; });
    }
    changes.emplace_back([](View& changed) { changed.primary()->coins = 7; });
    changes.emplace_back(
        [](View& changed) { changed.events.push_back({.kind = EventKind::life_lost, .number = 2}); });
    expect_all_differ(changes, &RenderFixture::hud);
}

TEST_F(InventoryFixture, ClassicShowsNoInventory) {
    const std::array sides{Rect{0, 32, 110, 100}, Rect{530, 32, 110, 100}};
    const Bitmap campaign = hud();
    view.match_state = {};
    view.primary()->stats = {};
    step();
    const Bitmap classic = hud();
    for (const Rect side : sides) {
        EXPECT_LT(count_color(campaign, side, {}), side.w * side.h);
        EXPECT_EQ(count_color(classic, side, {}), side.w * side.h);
    }
}

TEST_F(InventoryFixture, TheSpreadsEdgesFollowTheChoke) {
    view.primary()->stats.choke = true;
    step({});
    const Bitmap usual = hud();
    options.devices[0].choke = max_choke;
    step({});
    EXPECT_FALSE(same(usual, hud()));
}

TEST_F(InventoryFixture, EachStateOfAPlayerLooksDifferent) {
    expect_all_differ(
        {[](View& changed) { changed.players[0].rolling = true; },
         [](View& changed) { changed.players[0].powers[Power::boots] = max_power_duration; },
         [](View& changed) { changed.players[0].powers[Power::mushroom] = max_power_duration; },
         [](View& changed) { changed.players[0].powers[Power::shield] = max_power_duration; },
         [](View& changed) { changed.players[0].stun_left = 100; },
         [](View& changed) { changed.players[0].ghost = {changed.players[0].position + Vec2{200, 0}}; },
         [](View& changed) { changed.players[0].life_state = LifeState::out; }},
        &RenderFixture::world);
}

TEST_F(InventoryFixture, EachPelletEffectLooksDifferent) {
    view.pellets = {{.position = player().position + Vec2{120, 0}, .direction = {1, 0}, .spent = 0.3F}};
    step({});
    std::vector<Change> changes{[](View& changed) { changed.pellets[0].effects.kind = PelletKind::slug; }};
    for (const auto level :
         {&PelletEffects::piercing, &PelletEffects::ricochets, &PelletEffects::fire, &PelletEffects::frost,
          &PelletEffects::blast, &PelletEffects::kick, &PelletEffects::leech}) {
        changes.emplace_back([level](View& changed) { changed.pellets[0].effects.*level = 1; });
    }
    expect_all_differ(changes, &RenderFixture::world);
}

TEST_F(InventoryFixture, AShieldFlickersOnlyNearItsEnd) {
    const auto frames_shown = [this](Ticks left) {
        player().powers[Power::shield] = left;
        int shown = 0;
        for (int i = 0; i < 8; ++i) {
            step(50ms);
            shown += count_color(world(), around(player().position, 40), Color::hex(0xD8FAFF)) > 40 ? 1 : 0;
        }
        return shown;
    };
    EXPECT_EQ(frames_shown(power_warning + 1), 8);
    EXPECT_NEAR(frames_shown(power_warning), 5, 1);
}

TEST_F(InventoryFixture, FireworksAreOnlyForTheirAchievement) {
    const auto sparks = [this](Achievement achievement) {
        view.events.push_back({.kind = EventKind::achievement,
                               .position = player().position,
                               .player = me,
                               .number = static_cast<std::uint32_t>(achievement)});
        step();
        step(600ms);
        return count_color(world(), canvas.bounds(), white);
    };
    const int without = sparks(Achievement::first_blood);
    EXPECT_GT(sparks(Achievement::fireworks), without + 50);
}

TEST_F(InventoryFixture, ThePhaseLineShowsTheActAndTheTime) {
    view.wave = 6;
    EXPECT_EQ(phase_line(view), "ACT 2  0:34");
    view.match_state.campaign()->ticks_left = 1;
    EXPECT_EQ(phase_line(view), "ACT 2  0:01");
    view.match_state.campaign()->phase = CampaignPhase::lull;
    EXPECT_EQ(phase_line(view), "ACT 2  LULL 1");
    view.match_state.campaign()->ticks_left = 0;
    EXPECT_EQ(phase_line(view), "ACT 2  LULL");
    view.match_state.campaign()->phase = CampaignPhase::egg;
    EXPECT_EQ(phase_line(view), "ACT 2  BOSS");
    view.match_state = {};
    EXPECT_EQ(phase_line(view), "");
}

TEST_F(InventoryFixture, AModesInstructionsShowOnlyAsARunBegins) {
    view.mode = Mode::snake;
    EXPECT_EQ(hint_after(1s), std::string(def(Mode::snake).instructions) + "\nYou lose at 0 HP.");
    EXPECT_EQ(hint_after(6s), "");
    player().life_state = LifeState::out;
    EXPECT_NE(hint_after(6s).find("out of lives"), std::string::npos);
}

TEST_F(InventoryFixture, EveryModeSaysHowItIsLost) {
    view.match_state = {};
    for (const Mode mode : enum_values<Mode>()) {
        view.mode = mode;
        EXPECT_NE(hint_after(1s).find("lose"), std::string::npos) << def(mode).id;
    }
    view.mode = Mode::defend;
    EXPECT_NE(hint_after(1s).find("score drops below 0"), std::string::npos);
}

TEST_F(InventoryFixture, TheFirstWaveTeachesTheDodgeOnTheKeyInUse) {
    RenderContext context{.view = view, .options = {.devices = {DeviceOptions{.keys = {.dodge = "CTRL"}}}}};
    EXPECT_EQ(hint_text(context, player()), "");
    context.view.match_state.campaign()->ticks_left = campaign_wave_time;
    EXPECT_TRUE(hint_text(context, player()).starts_with("CTRL dodges"));
    context.view.wave = 2;
    EXPECT_EQ(hint_text(context, player()), "");
}

TEST(GhostTrail, RunsFasterAsTimePasses) {
    EXPECT_GT(ghost_trail_offset(1) - ghost_trail_offset(0.9F),
              5 * (ghost_trail_offset(0.1F) - ghost_trail_offset(0)));
}

TEST(IconSheets, HaveAPictureForEachRowOfTheirTable) {
    for (const auto& [name, rows] : {std::pair{"upgrades", enum_count<Upgrade>},
                                     {"achievements", enum_count<Achievement>},
                                     {"modes", enum_count<Mode>},
                                     {"tokens", enum_count<MiscIcon>}}) {
        EXPECT_EQ(load_xpm(std::string("sprites/icons/") + name + ".xpm")->h,
                  static_cast<int>(rows) * icon_side)
            << name;
    }
}

} // namespace
} // namespace buckshot::render
