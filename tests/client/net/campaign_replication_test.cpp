// The campaign over a bad connection: what is predicted, what it costs, and what a newcomer sees.

#include "common/game/modes/objectives.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/step.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "tests/support/lan.hpp"
#include "tests/support/raw_client.hpp"

#include <gtest/gtest.h>

#include <tuple>
#include <utility>

namespace buckshot::test {
namespace {

constexpr MatchSettings campaign_at(int wave) {
    return {.mode = Mode::campaign, .seed = 3, .practice = true, .first_wave = wave};
}

/// Checks a guest's view against the server, as far as the delay between them allows.
void expect_view_matches_server(const Guest& guest, const sim::World& world) {
    const View& view = guest.session.view();
    const sim::Player& player = *world.find(view.primary_id());
    EXPECT_EQ(std::tie(view.wave, view.match_state.campaign()->phase, view.match_state.campaign()->lives,
                       view.seed),
              std::tie(world.wave, world.match_state.campaign()->phase, world.match_state.campaign()->lives,
                       world.seed));
    EXPECT_NEAR(view.match_state.campaign()->ticks_left, world.match_state.campaign()->ticks_left, 20);
    EXPECT_TRUE(view.primary()->stall == player.stall);
    for (const sim::Player& each : world.players) {
        EXPECT_TRUE(view.find(each.id)->build == world.build_of(each));
    }
    const Entities& entities = world.state.entities;
    const Aabb screen = view_around(guest.self().position, tuning::standard_view).expanded(-150);
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (screen.contains(entities.position[i]) && entities.active_tick[i] < view.tick - 30 &&
            length(entities.velocity[i]) < 200) {
            const auto shown = std::ranges::find(view.entities, entities.id[i], &EntityView::id);
            ASSERT_NE(shown, view.entities.end()) << def(entities.type[i]).id;
            EXPECT_EQ(std::tie(shown->type, shown->appearance.variant),
                      std::tie(entities.type[i], entities.appearance[i].variant));
        }
    }
}

TEST(CampaignReplication, DodgeBootsWebUpgradesStunsAndSwapsCorrectAtMostThreePercentOfSnapshots) {
    Lan lan(campaign_at(2));
    Guest& guest = lan.play(bad_wifi);
    lan.on_tick = [&](Duration) {
        sim::World& world = lan.edit_world();
        PredictedPlayer& predicted = world.predicted(world.players[0]);
        Events ignored;
        predicted.status.ghosts = 1;
        predicted.status.build.upgrades[Upgrade::speed] = 2;
        if (world.tick % 900 == 100) {
            sim::drop_item(world, Item::boots, predicted.position, ignored);
        } else if (world.tick % 900 == 600) {
            predicted.status.stun_left = tuning::stun_time;
        } else if (world.tick % 90 == 0) {
            sim::add_force_field(world, ForceFieldKind::web, predicted.position + predicted.aim.unit() * 60,
                                 60, 45, to_ticks(8s));
        }
    };
    std::map<EventKind, int> seen;
    int frames_in_web = 0;
    guest.steer = [circle = circling(120, true), frame = 0](Guest& self) mutable {
        circle(self);
        self.intent.dodge = ++frame % 130 == 0;
        self.intent.ghost = frame % 400 == 0;
        self.intent.swap = frame % 70 == 0;
    };
    guest.watch = [&](const View& view) {
        std::ranges::for_each(view.events, [&](const Event& event) { ++seen[event.kind]; });
        frames_in_web += MoveEnvironment{view.force_fields}.slow_factor_at(guest.self().position) < 1 ? 1 : 0;
    };
    lan.run(40s);
    EXPECT_GE(seen[EventKind::dodge], 15);
    EXPECT_GE(seen[EventKind::swap], 20);
    EXPECT_GE(seen[EventKind::pickup], 2);
    EXPECT_GT(frames_in_web, 200);
    EXPECT_LE(guest.reported("corrections"), 0.03 * guest.reported("snapshots"));
}

TEST(CampaignReplication, FourPlayersLateInTheRunTakeAtMost16KilobytesASecondEach) {
    // In wave 15 the thickets keep growing back, and wave 19 has the most monsters.
    for (const int wave : {15, 19}) {
        Lan lan(campaign_at(wave));
        lan.step = tick_duration;
        for (int player = 0; player < 4; ++player) {
            lan.join({.name = "Guest", .autoplay = true}, bad_wifi);
        }
        std::map<const Guest*, std::uint64_t> so_far;
        std::uint64_t busiest = 0;
        for (int period = 0; period < 7; ++period) {
            lan.run(5s);
            for (const Guest& guest : lan.guests) {
                const std::uint64_t total = guest.simulator->traffic().bytes_down;
                busiest = std::max(busiest, (total - std::exchange(so_far[&guest], total)) / 5);
            }
        }
        RecordProperty("bytes_per_second_in_wave_" + std::to_string(wave), std::to_string(busiest));
        EXPECT_LE(busiest, 16'000U) << wave;
        for (const Guest& guest : lan.guests) {
            EXPECT_GT(guest.reported("kills"), 10) << wave;
            EXPECT_LE(guest.reported("corrections"), 0.03 * guest.reported("snapshots")) << wave;
        }
    }
}

TEST(CampaignReplication, JoiningOrRejoiningInAWaveOrALullShowsTheServersWorld) {
    for (const bool in_lull : {false, true}) {
        Lan lan(campaign_at(14));
        lan.step = tick_duration;
        Guest& first = lan.play(bad_wifi);
        first.simulator->set_conditions({.cut = true});
        lan.run(15s);
        if (in_lull) {
            lan.edit_world().match_state.campaign()->ticks_left = 1;
        }
        first.simulator->set_conditions(bad_wifi);
        const Guest& second = lan.play(bad_wifi);
        lan.run(6s);
        EXPECT_EQ(lan.world().match_state.campaign()->phase,
                  in_lull ? CampaignPhase::lull : CampaignPhase::wave);
        EXPECT_EQ(first.reported("rejoins"), 1);
        expect_view_matches_server(first, lan.world());
        expect_view_matches_server(second, lan.world());
    }
}

TEST(CampaignReplication, AClickRepeatedBeforeTheAnswerBuysOnceAndAForgedOrderNever) {
    Lan lan(campaign_at(2));
    Guest& guest = lan.play(bad_wifi);
    RawClient forger{lan.network.client(Ip::v4(9)), {"Forger"}};
    const auto run_for = [&](Duration time) {
        lan.run_until(time, [&] {
            forger.update(lan.now);
            return false;
        });
    };
    run_for(500ms);
    sim::World& world = lan.edit_world();
    world.match_state.campaign()->ticks_left = 1;
    sim::share_coins(world, 100);
    run_for(1s);
    const int forgers_coins = world.players.at(1).coins;
    for (int click = 0; click < 3; ++click) {
        guest.session.buy(Ware::ghost);
        forger.send(Buy{1, {Ware::ghost, 7}});
        forger.send(Buy{2, {Ware::ghost, 0}});
        forger.send(Buy{1, {Ware::resurrection, 0}});
        run_for(40ms);
    }
    run_for(2s);
    EXPECT_EQ(guest.session.view().primary()->status.ghosts, 1);
    EXPECT_EQ(world.players.at(1).coins, forgers_coins);
    forger.send(Buy{1, {Ware::ghost, 0}});
    run_for(100ms);
    EXPECT_LT(world.players.at(1).coins, forgers_coins);
}

TEST(CampaignReplication, TheBotDodgesPicksThingsUpShopsAndGetsReady) {
    Lan lan(campaign_at(15));
    lan.step = tick_duration;
    Guest& guest = lan.join({.name = "Guest", .autoplay = true}, bad_wifi);
    std::map<EventKind, int> seen;
    guest.watch = [&](const View& view) {
        std::ranges::for_each(view.events, [&](const Event& event) { ++seen[event.kind]; });
    };
    lan.on_tick = [&](Duration) {
        if (sim::World& world = lan.edit_world();
            world.tick % 120 == 0 && world.match_state.phase() == CampaignPhase::wave) {
            // Spawn a monster where the bot will be when it sees this tick, with too much HP to kill in time.
            Events events;
            sim::spawn(world, EntityType::large, sim::lag_predicted_position(world, world.players[0]),
                       sim::Entrance::preplaced, events);
            world.state.entities.hp.back() = 40;
            // Loot is left to chance, so put a coin a short walk away.
            sim::drop_item(world, Item::coin, world.predicted(world.players[0]).position + Vec2{0, 150},
                           events);
        }
    };
    ASSERT_TRUE(
        lan.run_until(objective_wave_time * tick_duration + 1s, [&] { return seen[EventKind::lull] > 0; }));
    lan.run(10s);
    EXPECT_EQ(lan.world().wave, 16) << "the lull ended early";
    EXPECT_GT(seen[EventKind::dodge], 0);
    EXPECT_GT(seen[EventKind::pickup], 10);
    EXPECT_GE(seen[EventKind::bought], 2);
}

TEST(CampaignReplication, MonstersDespawnedForALullAreNotShownAsKilled) {
    // Start the lull on each of the ticks between two snapshots.
    for (Ticks delay = 1; delay <= snapshot_interval; ++delay) {
        Lan lan(campaign_at(2));
        lan.step = tick_duration;
        Guest& guest = lan.play();
        lan.run(6s);
        std::map<EventKind, int> seen;
        guest.watch = [&](const View& view) {
            std::ranges::for_each(view.events, [&](const Event& event) { ++seen[event.kind]; });
        };
        lan.edit_world().match_state.campaign()->ticks_left = delay;
        lan.run(1s);
        EXPECT_GT(seen[EventKind::despawn], 0);
        EXPECT_EQ(seen[EventKind::hit] + seen[EventKind::kill], 0);
    }
}

TEST(CampaignReplication, ABuildsBlastsDoNotDisplaceAStunnersBurst) {
    const sim::World world = sim::begin_run(campaign_at(2), 1, std::array{PlayerId{1}});
    const sim::Player& player = world.players.front();
    const server::Viewer viewer{.own = {{&player}}};
    const Event burst{.kind = EventKind::blast, .position = world.predicted(player).position};
    Events events(100, {.kind = EventKind::blast, .position = burst.position, .player = player.id});
    events.push_back(burst);
    server::Replicator replicator;
    replicator.queue_events(world, viewer, events);
    EXPECT_EQ(std::ranges::count(replicator.snapshot(world, viewer, 1, {9000, 9000}).front().state->events,
                                 PlayerId::none, &Event::player),
              1);
}

TEST(CampaignReplication, AFloodOfCombatEventsDoesNotDisplaceImportantEvents) {
    const sim::World world = sim::begin_run(campaign_at(2), 1, std::array{PlayerId{1}});
    const sim::Player& player = world.players.front();
    const server::Viewer viewer{.own = {{&player}}};
    const Events blasts(500, {.kind = EventKind::blast, .position = world.predicted(player).position});
    for (const EventKind event_kind : {EventKind::life_lost, EventKind::boss_down, EventKind::achievement,
                                       EventKind::cocooned, EventKind::bought, EventKind::victory}) {
        server::Replicator replicator;
        replicator.queue_events(world, viewer, blasts);
        replicator.queue_events(world, viewer, {{.kind = event_kind}});
        std::ptrdiff_t times_sent = 0;
        for (int snapshot = 0; snapshot < 10; ++snapshot) {
            replicator.queue_events(world, viewer, blasts);
            times_sent +=
                std::ranges::count(replicator.snapshot(world, viewer, 1, {9000, 9000}).front().state->events,
                                   event_kind, &Event::kind);
        }
        EXPECT_GT(times_sent, 0);
    }
}

} // namespace
} // namespace buckshot::test
