#include "client/gfx/icons.hpp"
#include "client/render/hud/hud.hpp"
#include "client/render/players/afterimages.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

using Change = std::function<void(View&)>;

/// A campaign in its first wave, on a canvas with one screen pixel to an art pixel.
struct Outfitted : testing::Test, Studio {
    Outfitted() : Studio({640, 360}) {
        view.mode = Mode::campaign;
        view.situation = {.stage = buckshot::Stage::wave, .ticks_left = to_ticks(34s), .lives = 3};
        view.loadout.dodge_cooldown = rules::dodge_cooldown;
        step();
        step(10s);
    }

    /// Expects each change, made alone, to give a picture unlike the plain one and unlike the others.
    void expect_all_differ(const std::vector<Change>& changes, Bitmap (Studio::*picture)()) {
        const View plain = view;
        std::vector<Bitmap> seen{(this->*picture)()};
        for (const Change& change : changes) {
            change(view = plain);
            step({});
            Bitmap shown = (this->*picture)();
            EXPECT_TRUE(std::ranges::none_of(seen, [&](const Bitmap& other) { return same(shown, other); }))
                << "change " << seen.size();
            seen.push_back(std::move(shown));
        }
    }

    std::string advice_after(Seconds time) {
        Moment moment;
        moment.advance(view, {});
        moment.advance(view, time);
        return advice(moment, player());
    }
};

TEST_F(Outfitted, TheHudShowsEachThingThatAPlayerHas) {
    std::vector<Change> changes{
        [](View& it) { it.situation.lives = 2; },
        [](View& it) { it.situation.combo_left = 100; },
        [](View& it) { it.gear.stun_left = 300; },
        [](View& it) { it.gear.dodge_wait = 60; },
        [](View& it) { it.gear.ghosts = 1; },
        [](View& it) { it.gear.ghosts = 2; },
        [](View& it) { it.gear.ghost = Ghost{}; },
        [](View& it) { it.gear.build[Upgrade::fire] = 2; },
        [](View& it) { it.gear.powers[Power::boots] = 400; },
        [](View& it) { it.loadout.choke = true; },
    };
    for (const Upgrade upgrade : all_of<Upgrade>()) {
        changes.emplace_back([upgrade](View& it) { it.gear.build[upgrade] = 1; });
    }
    for (const Power power : all_of<Power>()) {
        changes.emplace_back([power](View& it) { it.gear.powers[power] = 300; });
    }
    changes.emplace_back([](View& it) { it.coins = 7; });
    changes.emplace_back([](View& it) { it.events.push_back({.kind = EventKind::life_lost, .number = 2}); });
    expect_all_differ(changes, &Studio::hud);
}

TEST_F(Outfitted, ClassicShowsNoKit) {
    const std::array sides{Rect{0, 32, 110, 100}, Rect{530, 32, 110, 100}};
    const Bitmap campaign = hud();
    view.situation = {};
    view.loadout = {};
    step();
    const Bitmap classic = hud();
    for (const Rect side : sides) {
        EXPECT_LT(count_color(campaign, side, {}), side.w * side.h);
        EXPECT_EQ(count_color(classic, side, {}), side.w * side.h);
    }
}

TEST_F(Outfitted, TheSpreadsEdgesFollowTheChoke) {
    view.loadout.choke = true;
    step({});
    const Bitmap usual = hud();
    options.choke = widest_choke;
    step({});
    EXPECT_FALSE(same(usual, hud()));
}

TEST_F(Outfitted, EachStateOfAPlayerLooksDifferent) {
    expect_all_differ({[](View& it) { it.players[0].rolling = true; },
                       [](View& it) { it.players[0].powers[Power::boots] = longest_power; },
                       [](View& it) { it.players[0].powers[Power::mushroom] = longest_power; },
                       [](View& it) { it.players[0].powers[Power::shield] = longest_power; },
                       [](View& it) { it.players[0].stun_left = 100; },
                       [](View& it) { it.players[0].ghost = {it.players[0].position + Vec2{200, 0}}; },
                       [](View& it) { it.players[0].stance = Stance::out; }},
                      &Studio::world);
}

TEST_F(Outfitted, EachPayloadLooksDifferent) {
    view.pellets = {{.position = player().position + Vec2{120, 0}, .direction = {1, 0}, .spent = 0.3F}};
    step({});
    std::vector<Change> changes{[](View& it) { it.pellets[0].payload.slug = true; }};
    for (const auto level : {&Payload::deflections, &Payload::ricochets, &Payload::fire, &Payload::frost,
                             &Payload::blast, &Payload::kick, &Payload::leech}) {
        changes.emplace_back([level](View& it) { it.pellets[0].payload.*level = 1; });
    }
    expect_all_differ(changes, &Studio::world);
}

TEST_F(Outfitted, AShieldFlickersOnlyNearItsEnd) {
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

TEST_F(Outfitted, FireworksAreOnlyForTheirAchievement) {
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

TEST_F(Outfitted, TheStageLineTellsTheActAndTheTime) {
    view.wave = 6;
    EXPECT_EQ(stage_line(view), "ACT 2  0:34");
    view.situation.ticks_left = 1;
    EXPECT_EQ(stage_line(view), "ACT 2  0:01");
    view.situation.stage = buckshot::Stage::egg;
    EXPECT_EQ(stage_line(view), "ACT 2  BOSS");
    view.situation = {};
    EXPECT_EQ(stage_line(view), "");
}

TEST_F(Outfitted, AModesInstructionsShowOnlyAsARunBegins) {
    view.mode = Mode::snake;
    EXPECT_EQ(advice_after(1s), traits(Mode::snake).instructions);
    EXPECT_EQ(advice_after(6s), "");
    player().stance = Stance::out;
    EXPECT_NE(advice_after(6s).find("out of lives"), std::string::npos);
}

TEST_F(Outfitted, TheFirstWaveTeachesTheDodgeOnTheKeyInUse) {
    Moment moment{.view = view, .options = {.keys = {.dodge = "CTRL"}}};
    EXPECT_EQ(advice(moment, player()), "");
    moment.view.situation.ticks_left = campaign_wave_time;
    EXPECT_TRUE(advice(moment, player()).starts_with("CTRL dodges"));
    moment.view.wave = 2;
    EXPECT_EQ(advice(moment, player()), "");
}

TEST(GhostTrail, RunsFasterAsTimePasses) {
    EXPECT_GT(trail_run(1) - trail_run(0.9F), 5 * (trail_run(0.1F) - trail_run(0)));
}

TEST(IconSheets, HaveAPictureForEachRowOfTheirTable) {
    for (const auto& [name, rows] : {std::pair{"upgrades", count_of<Upgrade>},
                                     {"achievements", count_of<Achievement>},
                                     {"modes", count_of<Mode>},
                                     {"tokens", count_of<Token>}}) {
        EXPECT_EQ(load_xpm(std::string("sprites/icons/") + name + ".xpm")->h,
                  static_cast<int>(rows) * icon_side)
            << name;
    }
}

} // namespace
} // namespace buckshot::render
