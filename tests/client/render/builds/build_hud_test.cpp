// What the HUD shows of guns, builds, stakes and Horde's night.

#include "client/render/hud/builds/build_news.hpp"
#include "client/render/hud/builds/loadout_hints.hpp"
#include "client/render/hud/counters.hpp"
#include "common/game/player/shot_pattern.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace buckshot::render {
namespace {

struct BuildHud : testing::Test, RenderFixture {
    BuildHud() : RenderFixture({640, 360}) {
        view.mode = Mode::horde;
        view.match_state.mode = HordeState{};
        equip({});
        step();
        step(10s);
    }

    void equip(const Build& build) {
        LocalPlayerView& local = *view.primary();
        player().build = local.status.build = build;
        local.stats = apply_build({.has_skill = true}, build);
        player().shells = player().capacity = local.stats.capacity;
    }
    HordeState& night() { return std::get<HordeState>(view.match_state.mode); }

    /// Expects each change, made on top of the last, to give a picture unlike any before it.
    void expect_each_shows(const std::vector<std::function<void()>>& changes) {
        step({});
        std::vector<Bitmap> seen{hud()};
        for (const auto& change : changes) {
            change();
            step({});
            Bitmap shown = hud();
            EXPECT_TRUE(std::ranges::none_of(seen, [&](const Bitmap& other) { return same(shown, other); }))
                << "change " << seen.size();
            seen.push_back(std::move(shown));
        }
    }

    /// The banner that is up after `time`, as its title and words.
    std::string news_after(Seconds time = {}) {
        context.update(view, time);
        news.update(context, time, false);
        view.events.clear();
        return news.current() != nullptr ? news.current()->title + "/" + news.current()->words : "";
    }

    RenderContext context;
    BuildNews news;
};

TEST_F(BuildHud, TheCounterSuitsTheGun) {
    equip({.loadout = {.gun = Gun::pump}});
    player().shells = 1;
    player().capacity = 5;
    player().reload = 0.5F;
    EXPECT_EQ(hud_counters(view, player())[3], "AMMO 1/5");
    equip({.loadout = {.gun = Gun::drum}});
    EXPECT_EQ(hud_counters(view, player())[3], "TOO HOT");
    player().reload.reset();
    player().shells = 15;
    player().capacity = 60;
    EXPECT_EQ(hud_counters(view, player())[3], "HEAT 75%");
}

TEST_F(BuildHud, EveryPartOfABuildAndOfTheNightShows) {
    Build build;
    const auto with = [&](const std::function<void()>& change) {
        return [&build, change, this] {
            change();
            equip(build);
        };
    };
    expect_each_shows(
        {with([&] { build.upgrades[Upgrade::fire] = 1; }), with([&] { build.upgrades[Upgrade::fire] = 2; }),
         with([&] { build.upgrades[Upgrade::reaper] = 1; }),
         with([&] { build.relics[Relic::clover] = true; }),
         with([&] { build.loadout.hunter = Hunter::witch; }),
         with([&] { build.loadout.gun = Gun::long_gun; }), [this] { player().charge = 0.5F; },
         [this] { player().charge = 1; }, [this] { view.primary()->status.skill_cooldown_left = 300; },
         [this] { player().hp = 40; }, [this] { player().build.relics[Relic::glass_heart] = true; },
         [this] { night().progress = 100; }, [this] { night().level = 2; }, [this] { night().seconds = 1; }});
}

TEST_F(BuildHud, AFixedPopulationHasNoLevelsAndNoClock) {
    night().has_dawn = false;
    step({});
    const Bitmap before = hud();
    night() = {.level = 5, .progress = 99, .seconds = 70, .has_dawn = false};
    step({});
    EXPECT_TRUE(same(before, hud()));
}

TEST_F(BuildHud, ASpectatorSeesTheWatchedPlayersBuild) {
    view.local_players.clear();
    view.watched = me;
    expect_each_shows({[this] { player().build.upgrades[Upgrade::fire] = 1; },
                       [this] { player().build.relics[Relic::spur] = true; }});
}

TEST_F(BuildHud, AMortarsRingIsWhereItsShellWouldBurst) {
    equip({.loadout = {.gun = Gun::mortar}});
    view.primary()->reach = 220;
    options.pointer = Vec2{};
    step({});
    canvas.clear({});
    const Bitmap blank = capture();
    renderer.draw_crosshair();
    const Vec2 landing = player().position + Vec2{220, 0};
    const float radius = burst_radius(view.primary()->stats);
    EXPECT_GT(count_changed(blank, capture(), around(landing + Vec2{0, radius}, 4)), 0);
    EXPECT_EQ(count_changed(blank, capture(), around(landing + Vec2{0, radius / 2}, 4)), 0);
}

TEST_F(BuildHud, StakesAreMarkedAndAnnouncedOnce) {
    view.mode = Mode::campaign;
    view.match_state.mode = CampaignState{.phase = CampaignPhase::wave, .lives = 3};
    expect_each_shows({[this] { view.stakes.peril = 2; }, [this] { view.stakes.peril = max_peril; },
                       [this] { view.match_state.campaign()->loop = 1; }});
    const std::string announced = news_after();
    EXPECT_TRUE(announced.starts_with("PERIL 10, LOOP 1/")) << announced;
    for (const Twist twist : view.stakes.twists()) {
        EXPECT_NE(announced.find(def(twist).title), std::string::npos);
    }
    EXPECT_EQ(news_after(10s), "");
}

TEST_F(BuildHud, NewsComesMostPressingFirstAndOnlyOfOurOwnGains) {
    view.events = {
        {.kind = EventKind::level_up, .number = 7},
        {.kind = EventKind::evolved,
         .player = teammate,
         .number = static_cast<std::uint32_t>(Upgrade::reaper)},
        {.kind = EventKind::evolved, .player = me, .number = 1'000'000},
        {.kind = EventKind::relic_gained, .player = me, .number = static_cast<std::uint32_t>(Relic::spur)},
        {.kind = EventKind::swarm, .angle = Angle::toward({1, 0})}};
    EXPECT_EQ(news_after(), "A SWARM/It comes from the west.");
    EXPECT_TRUE(news_after(5s).starts_with(def(Relic::spur).title));
    EXPECT_EQ(news_after(5s), "LEVEL 7/");
    EXPECT_EQ(news_after(5s), "");
    view.match_state.bosses.push_back({.type = EntityType::broodmother});
    EXPECT_TRUE(news_after().starts_with("A BROODMOTHER"));
    night().dawned = true;
    view.outcome = Outcome::won;
    EXPECT_TRUE(news_after().starts_with("DAWN/"));
}

TEST_F(BuildHud, TheGunTheSkillAndOverheatingAreEachExplainedOnce) {
    equip({.loadout = {Hunter::witch, Gun::drum}});
    options.devices[0].keys.skill = "E";
    context.options = options;
    context.update(view, {});
    LoadoutHints hints;
    const auto next = [&] {
        context.update(view, 10s);
        hints.update(context, false);
        return hints.text();
    };
    EXPECT_TRUE(next().ends_with(def(Gun::drum).description));
    EXPECT_TRUE(next().starts_with("Press E for HEX."));
    EXPECT_EQ(next(), "");
    player().reload = 0.1F;
    EXPECT_TRUE(next().starts_with("Overheated!"));
    EXPECT_EQ(next(), "");
}

TEST_F(BuildHud, EachPlayerOnTheSofaIsToldTheirOwnSkillButton) {
    view.players.push_back(player());
    view.local_players.push_back(*view.primary());
    view.players.back().id = view.local_players.back().id = PlayerId{9};
    view.local_players.back().index = 1;
    context.options.devices[0].keys.skill = "E";
    context.options.devices[1].keys.skill = "RB";
    context.update(view, {});
    LoadoutHints hints;
    for (const char* const start : {"PLAYER 1: Press E", "PLAYER 2: Press RB"}) {
        context.update(view, 10s);
        hints.update(context, false);
        EXPECT_TRUE(hints.text().starts_with(start)) << hints.text();
    }
}

} // namespace
} // namespace buckshot::render
