// Several players at one machine, each predicted, over one connection.

#include "server/sim/core/spawning.hpp"
#include "server/sim/step.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <set>

namespace buckshot::test {
namespace {

constexpr MatchSettings unhurt{.seed = 7, .practice = true};
constexpr std::array<Vec2, max_local_players> world_corners{{{60, 60}, {2140, 60}, {60, 2140}, {2140, 2140}}};

void put_in_corners(Lan& lan, const Guest& sofa) {
    sim::World& world = lan.edit_world();
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        world.predicted(*world.find(sofa.session.self(index))).position = world_corners.at(index);
    }
}

TEST(LocalPlayers, EachMovesAndFiresOnTheNextFrameByTheirOwnIntent) {
    Lan lan(unhurt);
    Guest& sofa = lan.play_together(4, bad_wifi);
    lan.run(1s);
    for (LocalIndex mover = 0; mover < max_local_players; ++mover) {
        const View before = sofa.session.view();
        sofa.intents.at(mover) = {.move = {0, 1}, .fire = true};
        const Instant due = sofa.next_frame;
        lan.run_until(1s, [&] { return sofa.next_frame != due; });
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            const PlayerId id = sofa.session.self(index);
            const bool moves = index == mover;
            EXPECT_NEAR(sofa.self(index).position.y - before.find(id)->position.y, moves ? player_step : 0,
                        0.5);
            EXPECT_EQ(std::ranges::count(sofa.session.view().pellets, id, &PelletView::owner), moves ? 9 : 0);
        }
        sofa.intents = {};
        lan.run(1s);
        EXPECT_EQ(sofa.reported("shots", mover), 1);
    }
}

struct FourInEachMode : testing::TestWithParam<Mode> {};

INSTANTIATE_TEST_SUITE_P(LocalPlayers, FourInEachMode, testing::ValuesIn(enum_values<Mode>()),
                         [](const auto& mode) { return std::string(def(mode.param).id); });

double corrections_of_all(const Guest& sofa) {
    double corrections = 0;
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        corrections += sofa.reported("corrections", index);
    }
    return corrections;
}

TEST_P(FourInEachMode, AtMostOnePercentOfSnapshotsCorrectAnyOfThemOnABadConnection) {
    Lan lan({.mode = GetParam(), .seed = 7, .practice = true});
    lan.step = tick_duration / 2;
    const Guest& sofa = lan.play_together(4, bad_wifi, {.name = "Bot", .autoplay = true});
    lan.run(120s);
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        EXPECT_GT(sofa.reported("shots", index), 10);
    }
    EXPECT_GT(sofa.reported("snapshots"), 2000);
    EXPECT_LE(corrections_of_all(sofa), 0.01 * sofa.reported("snapshots"));
}

TEST(LocalPlayers, MostSlipsOnABananaPeelArePredicted) {
    Lan lan({.mode = Mode::monkeys, .seed = 7, .practice = true});
    lan.step = tick_duration / 2;
    Guest& sofa = lan.play_together(4, bad_wifi);
    sofa.steer = circling(150, /*firing=*/true);
    int slips = 0;
    lan.on_tick = [&](Duration) {
        for (const sim::Player& player : lan.world().players) {
            slips += lan.world().predicted(player).status.knockback_left == tuning::knockback_time ? 1 : 0;
        }
    };
    lan.run(60s);
    EXPECT_GT(slips, 50);
    // A peel is sent to within half a unit, which puts some slips a tick early or late.
    EXPECT_LT(corrections_of_all(sofa), slips / 3.0);
}

TEST_P(FourInEachMode, TogetherTheyTakeLittleMoreThanATeammatesDownload) {
    Lan lan({.mode = GetParam(), .seed = 7, .practice = true});
    lan.step = tick_duration;
    Guest& sofa = lan.play_together(4, bad_wifi);
    Guest& teammate = lan.play(bad_wifi);
    sofa.steer = teammate.steer = walking_together(lan);
    lan.run(2s);
    const auto downloads = [&] {
        return std::pair(sofa.simulator->traffic().bytes_down, teammate.simulator->traffic().bytes_down);
    };
    const auto before = downloads();
    lan.run(20s);
    EXPECT_LE(static_cast<double>(downloads().first - before.first) /
                  static_cast<double>(downloads().second - before.second),
              1.3);
}

TEST(LocalPlayers, EachOnesHitsArePredictedAndConfirmed) {
    Lan lan({.seed = 7, .practice = true, .first_wave = 8});
    lan.step = tick_duration;
    const Guest& sofa = lan.play_together(4, bad_wifi, {.name = "Bot", .autoplay = true});
    lan.run(90s);
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        EXPECT_GT(sofa.reported("hits_seen", index), 20);
        EXPECT_GE(sofa.reported("hits_confirmed", index), 0.95 * sofa.reported("hits_seen", index));
    }
}

TEST(LocalPlayers, InTheFourCornersEachIsSentEveryMonsterNearThemAndNoneFromTheMiddle) {
    Lan lan({.mode = Mode::horde, .seed = 7, .practice = true, .population = 600});
    Guest& sofa = lan.play_together(4, bad_wifi);
    const Vec2 pane = tuning::standard_view / 2;
    sofa.session.set_view_size({.each = pane});
    put_in_corners(lan, sofa);
    lan.run(3s);
    sim::World& world = lan.edit_world();
    Events events;
    sim::spawn(world, EntityType::spider, tuning::world.centre(), sim::Entrance::instant, events);
    const EntityId in_the_middle = world.last_entity_id;
    const Entities& entities = world.state.entities;
    std::array<std::vector<EntityId>, max_local_players> near;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            if (view_around(world_corners.at(index), pane).contains(entities.position[i])) {
                near.at(index).push_back(entities.id[i]);
            }
        }
    }
    std::set<EntityId> drawn;
    sofa.watch = [&](const View& view) {
        for (const EntityView& entity : view.entities) {
            drawn.insert(entity.id);
        }
    };
    lan.run(400ms);
    for (const std::vector<EntityId>& ids : near) {
        EXPECT_GT(ids.size(), 5U);
        EXPECT_TRUE(std::ranges::includes(drawn, ids));
    }
    EXPECT_FALSE(drawn.contains(in_the_middle));
}

TEST(LocalPlayers, ASharedViewIsSentWhatLiesBetweenThem) {
    Lan lan(unhurt);
    Guest& sofa = lan.play_together(4);
    sofa.session.set_view_size({.group = tuning::standard_view});
    put_in_corners(lan, sofa);
    Events events;
    sim::spawn(lan.edit_world(), EntityType::spider, tuning::world.centre(), sim::Entrance::instant, events);
    const EntityId in_the_middle = lan.world().last_entity_id;
    lan.run(400ms);
    EXPECT_EQ(std::ranges::count(sofa.session.view().entities, in_the_middle, &EntityView::id), 1);
}

TEST(LocalPlayers, OneWhoIsOutFollowsSomeoneAtTheSameMachine) {
    Lan lan({.mode = Mode::defend, .seed = 7, .practice = true});
    const PlayerId stranger = lan.play().session.self();
    const Guest& sofa = lan.play_together(2);
    lan.edit_world().find(sofa.session.self(0))->out = true;
    lan.run(1s);
    EXPECT_EQ(sofa.session.view().local_at(0)->followed, sofa.session.self(1));
    lan.edit_world().find(sofa.session.self(1))->out = true;
    lan.run(1s);
    EXPECT_EQ(sofa.session.view().local_at(0)->followed, stranger);
}

TEST(LocalPlayers, TheyTakeTurnsInASnapshotThatCannotHoldThemAll) {
    std::vector<PlayerId> team;
    while (team.size() < tuning::max_players) {
        team.push_back(PlayerId{UINT32_MAX - static_cast<std::uint32_t>(team.size())});
    }
    sim::World world = sim::begin_run({.mode = Mode::campaign}, 1, team);
    server::Viewer viewer;
    for (sim::Player& player : world.players) {
        PlayerStatus& status = world.predicted(player).status;
        status.build.upgrades.values.fill(1);
        status.build.relics.values.fill(true);
        status.powers.values.fill(1);
        status.skill_cooldown_left = status.haste_left = status.shield_left = status.stun_left = 1;
        player.earned.values.fill(true);
        player.rewards.choice = {{Upgrade::fire, Upgrade::frost, Upgrade::kick}, UINT32_MAX, 1};
        world.predicted(player).weapon = {1, 1, 1, UINT32_MAX, 10, 1};
        status.ghost = Ghost{{5, 5}, 1};
        status.tail = 1;
        player.cocoon_left = 1;
        player.kills = player.assists = UINT32_MAX;
        player.stall.emplace().prices.values.fill(1);
        if (viewer.own.size() < max_local_players) {
            viewer.own.push_back({&player, UINT32_MAX});
        }
    }
    world.match_state.campaign()->objective.emplace().markers.resize(ObjectiveState::max_markers);
    world.match_state.bosses.resize(MatchState::max_bosses);
    world.state.force_fields.assign(SnapshotState::max_force_fields,
                                    {.x = 1100, .y = 1100, .radius = 500, .lifetime = 1});

    server::Replicator replicator;
    std::set<PlayerId> sent;
    for (std::size_t turn = 0; turn < max_local_players; ++turn) {
        const Snapshot snapshot = replicator.snapshot(world, viewer, 1, {9000, 9000}).front();
        EXPECT_LE(encode(ServerMessage(snapshot)).size(), SecureChannel::max_message_size);
        EXPECT_LT(snapshot.state->locals.size(), max_local_players);
        for (const LocalPlayerState& local : snapshot.state->locals) {
            sent.insert(local.id);
        }
    }
    EXPECT_EQ(sent.size(), max_local_players);
}

TEST(LocalPlayers, TheReportHasAnEntryForEachAndTheFirstAtTheTop) {
    Lan lan(unhurt);
    Guest& sofa = lan.play_together(3);
    sofa.intents[2].fire = true;
    lan.run(1s);
    JsonObject report = sofa.session.report();
    const JsonObject players = report.at("players");
    report.erase("players");
    ASSERT_EQ(players.size(), 3U);
    EXPECT_EQ(players[0], report);
    EXPECT_EQ(players[2].size(), report.size());
    EXPECT_EQ(players[2].at("player_id"), static_cast<std::uint32_t>(sofa.session.self(2)));
    EXPECT_EQ(players[1].at("shots"), 0);
    EXPECT_GT(players[2].at("shots"), 0);
}

} // namespace
} // namespace buckshot::test
