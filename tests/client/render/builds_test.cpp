#include "client/render/bosses/boss_info.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/players/gun_renderer.hpp"
#include "client/view/abilities.hpp"
#include "common/game/builds/perks.hpp"
#include "common/game/builds/skills.hpp"
#include "common/game/player/shot_pattern.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

constexpr Vec2 here = tuning::world.centre();

/// A hunter in Horde who aims east.
struct Horde : RenderFixture {
    Horde() : RenderFixture(smallest_canvas) {
        view.mode = Mode::horde;
        view.match_state.mode = HordeState{};
        player().aim = Angle::toward({1, 0});
        options.shake = 0;
        step();
    }

    void emit_with(EventKind kind, auto number) {
        emit(kind);
        view.events.back().number = static_cast<std::uint32_t>(number);
        view.events.back().angle = player().aim;
    }

    void run(Seconds time) {
        for (; time > 0s; time -= frame_time) {
            view.tick += 1;
            step();
        }
    }

    /// The picture at this same instant, after a change to the view.
    Bitmap redrawn() {
        step(0s);
        return world();
    }

    /// How many pixels near `offset` from the hunter `change` alters at once.
    int changed_by(const std::function<void()>& change, Vec2 offset = {}, float radius = 150) {
        const Bitmap before = redrawn();
        change();
        return count_changed(before, redrawn(), intersection(around(here + offset, radius), before.area()));
    }
};

/// How many pixels near `offset` from the hunter differ, after `time`, from a run in which `cause` is not
/// done.
int effect_of(const std::function<void(Horde&)>& cause, Seconds time, Vec2 offset = {}, float radius = 150) {
    Horde plain;
    Horde changed;
    cause(changed);
    plain.run(time);
    changed.run(time);
    const Bitmap picture = plain.world();
    return count_changed(picture, changed.world(),
                         intersection(plain.around(here + offset, radius), picture.area()));
}

/// Shows the pellets of one shot, part of the way through their flight.
void show_shot(Horde& horde) {
    std::vector<Pellet> pellets;
    const PlayerStats stats = apply_build({}, horde.player().build);
    spawn_pellets({.position = here,
                   .player = me,
                   .shells = static_cast<std::uint8_t>(stats.barrels),
                   .last_shell = true},
                  stats, 1, 0, pellets);
    horde.view.pellets.clear();
    for (const Pellet& pellet : pellets) {
        const float flown = std::min(pellet.range / 2, 100.0F);
        horde.view.pellets.push_back({pellet.position + pellet.direction * flown, pellet.direction, me, 0.5F,
                                      pellet.effects, false, flown});
    }
}

TEST(Builds, EveryHunterRollAndGunLooksUnlikeTheOthers) {
    Horde horde;
    std::vector<Bitmap> pictures;
    for (const bool rolling : {true, false}) {
        for (const Hunter hunter : enum_values<Hunter>()) {
            horde.player().rolling = rolling;
            horde.player().build.loadout.hunter = hunter;
            pictures.push_back(horde.redrawn());
        }
    }
    for (const Gun gun : {Gun::pump, Gun::blunderbuss, Gun::long_gun, Gun::drum, Gun::mortar}) {
        horde.player().build.loadout.gun = gun;
        pictures.push_back(horde.redrawn());
    }
    for (std::size_t a = 0; a < pictures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_GT(count_changed(pictures[a], pictures[b], horde.around(here, 50)), 25)
                << a << " and " << b;
        }
    }
}

TEST(Builds, EveryUpgradeEvolutionAndRelicShows) {
    Horde horde;
    const auto change_from = [&](const Build& before, const Build& after) {
        const auto wear = [&](const Build& build) {
            horde.player().build = build;
            horde.player().has_acorn = build.relics[Relic::iron_acorn];
            show_shot(horde);
        };
        wear(before);
        return horde.changed_by([&] { wear(after); });
    };
    for (const UpgradeDef& row : upgrades) {
        Build parts;
        for (std::size_t i = 0; row.parts && i < row.parts->size(); ++i) {
            parts.upgrades[row.parts->at(i)] = static_cast<std::uint8_t>(def(row.parts->at(i)).max_level);
        }
        Build build;
        build.upgrades[row.upgrade] = 1;
        EXPECT_GT(change_from(parts, build), 8) << row.id;
    }
    for (const RelicDef& row : relic_defs) {
        Build build;
        build.relics[row.relic] = true;
        EXPECT_GT(change_from({}, build), 8) << row.id;
    }
}

TEST(Builds, EachEventShowsAndThenLeavesNoTrace) {
    using enum EventKind;
    const std::pair<EventKind, int> events[] = {
        {rallied, 0},    {shell_burst, 0},
        {blocked, 0},    {thorns, 75},
        {stamp, 150},    {shatter, 70},
        {thunder, 55},   {snapped, 70},
        {relic_used, 5}, {relic_gained, 5},
        {upgraded, 3},   {level_up, 2},
        {swarm, 0},      {evolved, static_cast<int>(Upgrade::reaper)}};
    Horde plain;
    Horde changed;
    for (const auto& [kind, number] : events) {
        changed.emit_with(kind, number);
        const auto difference_after = [&](Seconds time) {
            plain.run(time);
            changed.run(time);
            return count_changed(plain.world(), changed.world(), plain.around(here, 150));
        };
        EXPECT_GT(difference_after(120ms), 10) << static_cast<int>(kind);
        EXPECT_EQ(difference_after(3500ms), 0) << static_cast<int>(kind);
    }
}

TEST(Builds, AnEventMayHaveAnyNumber) {
    Horde horde;
    for (const EventKind kind : enum_values<EventKind>()) {
        for (const std::uint32_t number : {0U, 24U, 42U, 257U, UINT32_MAX}) {
            horde.emit_with(std::max(kind, EventKind::skill), number);
        }
    }
    for (int frame = 0; frame < 4; ++frame) {
        horde.step(300ms);
        horde.renderer.draw_world();
    }
}

TEST(Builds, ARelicThatActsConstantlyShowsItsIconOnlyNowAndThen) {
    Horde horde;
    const auto use = [&] {
        return horde.changed_by([&] { horde.emit_with(EventKind::relic_used, Relic::blood_pact); });
    };
    const auto shown_by_use = [&](Seconds after) {
        horde.step(after);
        return use();
    };
    EXPECT_GT(use(), 0);
    EXPECT_EQ(shown_by_use(2s), 0);
    EXPECT_GT(shown_by_use(2s), 0);
}

TEST(Builds, ThePhoenixsFlamesOutlastAStormOfThunder) {
    const auto rise = [](Horde& horde, bool rises) {
        if (rises) {
            horde.emit_with(EventKind::relic_used, Relic::phoenix_feather);
        }
        for (int frame = 0; frame < 30; ++frame) {
            horde.emit_with(EventKind::thunder, 55);
            horde.run(frame_time);
        }
        return horde.world();
    };
    Horde plain;
    Horde risen;
    EXPECT_GT(count_changed(rise(plain, false), rise(risen, true),
                            plain.around(here + Vec2{perks::burst_radius - 15, 0}, 25)),
              150);
}

TEST(Builds, HerbsShowOnlyWhileTheyHeal) {
    const auto leaves = [](bool glass_heart, bool in_lull) {
        std::array<Horde, 2> hordes;
        for (Horde& horde : hordes) {
            horde.player().build.upgrades[Upgrade::herbs] = 1;
            horde.player().build.relics[Relic::glass_heart] = glass_heart;
            horde.view.base_stats.in_lull = in_lull;
            horde.player().hp = &horde == hordes.data() ? tuning::player_hp : tuning::player_hp / 2;
            horde.run(1s);
            horde.player().hp = tuning::player_hp;
        }
        return count_changed(hordes[0].redrawn(), hordes[1].redrawn(), hordes[0].around(here, 80));
    };
    EXPECT_GT(leaves(false, false), 0);
    EXPECT_EQ(leaves(true, false), 0);
    EXPECT_EQ(leaves(false, true), 0);
}

TEST(Guns, TheDrumGlowsAsItsShellsRunOutAndCoolsAsItReloads) {
    PlayerView player{.shells = 18, .capacity = 18, .build = {.loadout = {.gun = Gun::drum}}};
    EXPECT_EQ(heat_of(player), 0);
    player.shells = 0;
    EXPECT_EQ(heat_of(player), 1);
    player.reload = 1;
    EXPECT_EQ(heat_of(player), 0);

    Horde horde;
    horde.player().build.loadout.gun = Gun::drum;
    EXPECT_GT(horde.changed_by([&] { horde.player().shells = 0; }, {24, 0}, 10), 10);
    horde.player().build.loadout.gun = Gun::pump;
    EXPECT_EQ(horde.changed_by([&] { horde.player().shells = 2; }), 0);
}

TEST(Guns, TheLongGunsAimLinesCloseIntoOne) {
    Horde horde;
    horde.player().build.loadout.gun = Gun::long_gun;
    const auto drawn_at = [&](float charge, Vec2 offset) {
        horde.player().charge = 0;
        return horde.changed_by([&] { horde.player().charge = charge; }, offset, 12);
    };
    EXPECT_GT(drawn_at(0.1F, {150, 34}), 0);
    EXPECT_EQ(drawn_at(0.1F, {150, 0}), 0);
    EXPECT_EQ(drawn_at(1, {150, 34}), 0);
    EXPECT_GT(drawn_at(1, {150, 0}), 0);
}

TEST(Guns, ALanceLeavesATrailThatOutlastsIt) {
    const auto fly = [](Horde& horde) {
        for (const float east : {60.0F, 90.0F, 120.0F, 150.0F}) {
            horde.view.pellets = {{here + Vec2{east, 0}, {1, 0}, me, 0.5F, {.kind = PelletKind::lance}}};
            horde.step(0s);
        }
        horde.view.pellets.clear();
    };
    EXPECT_GT(effect_of(fly, 300ms, {105, 0}, 12), 10);
    EXPECT_EQ(effect_of(fly, 1s, {105, 0}, 12), 0);
}

TEST(Guns, ALanceHasTheColourOfItsUpgrades) {
    Horde horde;
    const PelletView plain{here + Vec2{90, 0}, {1, 0}, me, 0.5F, {.kind = PelletKind::lance}, false, 60};
    for (const auto level :
         {&PelletEffects::fire, &PelletEffects::frost, &PelletEffects::leech, &PelletEffects::ricochets}) {
        horde.view.pellets = {plain};
        EXPECT_GT(horde.changed_by([&] { horde.view.pellets[0].effects.*level = 1; }), 10);
    }
}

TEST(Guns, AMortarsShellMarksWhereItWillLand) {
    constexpr std::uint8_t steps = 30;
    const Vec2 landing{lob_distance({}, steps * reach_step), 0};
    const auto lob = [](Horde& horde) {
        horde.player().build.loadout.gun = Gun::mortar;
        horde.options.flash = 0;
        horde.emit_with(EventKind::shot, 1);
        horde.view.events.back().power = steps;
    };
    EXPECT_GT(effect_of(lob, 30ms, landing, 6), 10);
    EXPECT_EQ(effect_of(lob, 2s, landing, 6), 0);
}

TEST(Guns, TheBlunderbussKicksTheCameraHardestAndTheDrumLeast) {
    const auto kick = [](Gun gun) {
        Horde horde;
        horde.options.shake = 1;
        horde.player().build.loadout.gun = gun;
        const Vec2 before = horde.renderer.to_screen(here);
        horde.emit(EventKind::shot);
        horde.step();
        return distance(before, horde.renderer.to_screen(here));
    };
    EXPECT_GT(kick(Gun::blunderbuss), 2 * kick(Gun::double_barrel));
    EXPECT_LT(kick(Gun::drum), kick(Gun::double_barrel));
}

TEST(Skills, EachShowsBeforeTheServerAnswers) {
    for (const HunterDef& hunter : hunter_defs) {
        EXPECT_GT(effect_of([&](Horde& horde) { horde.emit_with(EventKind::skill, hunter.skill); }, 100ms),
                  20)
            << hunter.id;
    }
}

TEST(Skills, AKegIsHiddenUntilItsTossLandsButAnOlderOneIsNot) {
    RenderContext context;
    const Vec2 landing = skills::target_of(here, {}, 0);
    View view{.players = {{.id = me}},
              .entities = {{.id = 1, .type = EntityType::snare, .position = landing, .age = 9s},
                           {.id = 2, .type = EntityType::thrown_keg, .position = landing}},
              .events = {{.kind = EventKind::skill, .position = here, .player = me}}};
    context.update(view, frame_time);
    ASSERT_EQ(context.view.entities.size(), 1U);
    EXPECT_EQ(context.view.entities[0].id, 1U);
    view.events.clear();
    context.update(view, skills::toss_time * tick_duration + 1ms);
    EXPECT_EQ(context.view.entities.size(), 2U);
}

TEST(Skills, ATossOverTheWorldsEdgeLandsInsideIt) {
    RenderContext context;
    const Vec2 edge{player_bounds.max.x, here.y};
    const View view{.players = {{.id = me}},
                    .entities = {{.id = 2, .type = EntityType::thrown_keg, .position = edge}},
                    .events = {{.kind = EventKind::skill, .position = edge, .player = me, .power = 34}}};
    context.update(view, frame_time);
    EXPECT_TRUE(context.view.entities.empty()) << "the keg is hidden until its toss lands on it";
}

TEST(Skills, TheShieldIsOnlyAheadAndAHexedMonsterIsNoThreat) {
    Horde horde;
    EXPECT_GT(horde.changed_by([&] { horde.player().holds_shield = true; }, {50, 0}, 12), 30);
    EXPECT_EQ(horde.changed_by([&] { horde.player().holds_shield = false; }, {-50, 0}, 12), 0);

    horde.view.entities = {{.id = 1, .position = here + Vec2{100, 0}}};
    EXPECT_GT(horde.changed_by([&] { horde.view.entities[0].appearance.pose = Pose::hexed; }), 100);
    EXPECT_FALSE(has_threat_outline(horde.view.entities[0], {.options = {.high_contrast = true}}));
}

TEST(Relics, TheWireGoesOnlyToALivingFriendWithinItsLength) {
    Horde horde;
    horde.view.players.push_back({.id = teammate});
    const auto wire_to = [&](float east, LifeState state) {
        horde.view.players[1].position = here + Vec2{east, 0};
        horde.view.players[1].life_state = state;
        horde.player().build.relics[Relic::wire] = false;
        return horde.changed_by([&] { horde.player().build.relics[Relic::wire] = true; }, {120, 0}, 10);
    };
    EXPECT_GT(wire_to(perks::wire_length - 10, LifeState::alive), 5);
    EXPECT_EQ(wire_to(perks::wire_length + 10, LifeState::alive), 0);
    EXPECT_EQ(wire_to(200, LifeState::cocooned), 0);
}

TEST(Dawn, TheSkyWarmsOnlyInTheLastMinuteAndTheDayIsBrighterStill) {
    constexpr int dawn = HordeState::dawn_time / ticks_per_second;
    Horde horde;
    const auto light_at = [&](HordeState state) {
        horde.view.match_state.mode = state;
        horde.run(3s);
        double sum = 0;
        const Bitmap picture = horde.world();
        for (const Pixel pixel : picture.pixels()) {
            sum += Color::hex(pixel).r + Color::hex(pixel).g;
        }
        return sum;
    };
    const double night = light_at({});
    EXPECT_NEAR(light_at({.seconds = dawn - 61}) / night, 1, 0.02);
    EXPECT_NEAR(light_at({.seconds = dawn, .has_dawn = false}) / night, 1, 0.02);
    const double twilight = light_at({.seconds = dawn - 1});
    EXPECT_GT(twilight, 1.15 * night);
    EXPECT_GT(light_at({.seconds = dawn + 100, .dawned = true}), 1.15 * twilight);
}

TEST(Dawn, AMonsterStaysUntilTheLightReachesIt) {
    const auto monster_pixels_after = [](Seconds time) {
        Horde horde;
        horde.view.match_state.mode = HordeState{.seconds = HordeState::dawn_time / ticks_per_second - 1};
        Horde empty;
        empty.view = horde.view;
        horde.view.entities = {{.id = 1, .position = here - Vec2{200, 0}}};
        for (Horde* const each : {&horde, &empty}) {
            each->step();
            each->view.entities.clear();
            each->view.match_state.mode = HordeState{.dawned = true};
            each->run(time);
        }
        return count_changed(horde.world(), empty.world(), horde.around(here - Vec2{200, 0}, 30));
    };
    EXPECT_GT(monster_pixels_after(300ms), 50);
    EXPECT_EQ(monster_pixels_after(2500ms), 0);
}

TEST(Broodmother, HasHerOwnNameAndIsDrawnThroughHerEntranceAndDeath) {
    EXPECT_EQ(bosses::boss_info(EntityType::broodmother).type, EntityType::broodmother);
    Horde horde;
    const EntityView boss{.id = 1, .type = EntityType::broodmother, .position = here + Vec2{140, 0}};
    EXPECT_GT(horde.changed_by([&] { horde.view.entities = {boss}; }, {140, 0}, 40), 800);
    horde.view.match_state.bosses = {{.type = boss.type}};
    horde.view.events = {
        {.kind = EventKind::boss, .position = boss.position, .entity = 1, .entity_type = boss.type}};
    horde.run(500ms);
    EXPECT_GT(count_color(horde.hud(), horde.world().area(), bosses::boss_info(boss.type).color), 40);
    horde.view.entities.clear();
    const Event death{
        .kind = EventKind::boss_down, .position = boss.position, .entity = 1, .entity_type = boss.type};
    EXPECT_GT(horde.changed_by([&] { horde.view.events = {death}; }, {140, 0}, 40), 800);
}

} // namespace
} // namespace buckshot::render
