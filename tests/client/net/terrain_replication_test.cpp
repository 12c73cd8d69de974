// Terrain over a bad connection: everyone sees the same walls, and predicts their way among them.

#include "server/sim/bosses/clockwork/rewind.hpp"
#include "tests/support/terrain.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

/// A campaign that starts in the lull after `wave`, where only the players change the terrain.
MatchSettings lull_after(int wave) {
    return MatchSettings{.practice = true}.resuming({.seed = 3, .wave = wave, .lives = 3});
}

struct TerrainSession : Lan {
    explicit TerrainSession(const MatchSettings& match) : Lan(match, {.max_players = tuning::max_players}) {
        step = tick_duration;
    }

    /// Whether each guest's screen catches up with the server's terrain within two seconds.
    bool all_catch_up() {
        return std::ranges::all_of(guests, [this](const Guest& guest) {
            return run_until(2s, [&] { return shows_terrain_of(guest, world()); });
        });
    }
    void cut_off(const Guest& guest) {
        guest.simulator->set_conditions({.cut = true});
        EXPECT_TRUE(run_until(5s, [&] { return guest.session.state() == ConnectionState::rejoining; }));
    }
    void let_back(const Guest& guest) {
        guest.simulator->set_conditions(bad_wifi);
        EXPECT_TRUE(run_until(10s, [&] { return guest.session.state() == ConnectionState::joined; }));
    }
};

/// One player pushes through a level of solid bramble without firing, while three teammates shoot whatever is
/// in that player's way.
struct Tunnelling : testing::Test, TerrainSession {
    Tunnelling() : TerrainSession(lull_after(2)) {
        for (int teammate = 0; teammate < 3; ++teammate) {
            play(bad_wifi).steer = [this](Guest& self) { clear_the_way(self); };
        }
        whole_grid.for_each([this](TilePos pos) {
            const bool is_start = distance(pos.centre(), tuning::world.centre()) < 2.5F * tile_size;
            edit_world().terrain.set(pos, {is_start ? Tile::grass : Tile::bramble}, world().tick + 1);
        });
        run(2s);
        walker.steer = [](Guest& self) { self.intent.move = heading_at(self.self().position); };
    }

    /// Along a spiral, so that there is always new ground ahead.
    static Vec2 heading_at(Vec2 position) {
        const Vec2 outward = normalized(position - tuning::world.centre() + Vec2{1, 0});
        return normalized(perpendicular(outward) + outward * 0.15F);
    }
    void clear_the_way(Guest& teammate) const {
        const Vec2 leader = teammate.session.view().find(walker.session.self())->position;
        const Vec2 to_leader = leader - teammate.self().position;
        teammate.intent = {.move = to_leader / 20,
                           .aim = Angle::toward(to_leader + heading_at(leader) * tile_size),
                           .fire = walker.intent.move != Vec2{}};
    }

    void count_contacts() {
        const sim::Player& player = *world().find(walker.session.self());
        const Vec2 position = world().predicted(player).position;
        ticks_at_a_wall += is_clear(world().terrain, position, {.radius = tuning::player_radius + 1}) ? 0 : 1;
        const TileRect within_a_step = TileRect::around(position, tuning::player_radius + player_step);
        for (const auto& [tick, before] : world().terrain.history()) {
            const TilePos pos = TilePos::of(before.index);
            if (tick == world().tick && within_a_step.contains(pos) &&
                !walls.has(world().terrain.tile(pos))) {
                ++broken_within_a_step;
            }
        }
    }

    Guest& walker = play(bad_wifi);
    int ticks_at_a_wall = 0;
    int broken_within_a_step = 0;
};

TEST_F(Tunnelling, WallsThatTeammatesBreakCorrectAtMostThreePercentOfSnapshots) {
    const double corrections = walker.reported("corrections");
    const double snapshots = walker.reported("snapshots");
    on_tick = [this](Duration) {
        count_contacts();
        // With a change in every snapshot, as in a fire, each lost update holds up those behind it.
        edit_world().terrain.set({0, 0}, {Tile::bramble, world().tick % 2 == 0}, world().tick + 1);
    };
    run(60s);
    const double corrected =
        (walker.reported("corrections") - corrections) / (walker.reported("snapshots") - snapshots);
    RecordProperty("corrected", std::to_string(corrected));
    RecordProperty("ticks_at_a_wall", ticks_at_a_wall);
    RecordProperty("broken_within_a_step", broken_within_a_step);
    EXPECT_GT(ticks_at_a_wall, to_ticks(25s));
    EXPECT_GT(broken_within_a_step, 60);
    EXPECT_LE(corrected, 0.03);
}

TEST(TerrainReplication, JoinersSpectatorsAndRejoinersSeeTheSameWallsInEachActAndRun) {
    TerrainSession lan(lull_after(4));
    Guest& stayer = lan.play(bad_wifi);
    Guest& rejoiner = lan.play(bad_wifi);
    lan.cut_off(rejoiner);
    scar_level(lan.edit_world());
    ASSERT_GT(lan.world().terrain.changes().size(), 2 * TerrainUpdate::max_changes);
    lan.run(1s);
    Guest& late = lan.play(bad_wifi);
    lan.join({.name = "Eye", .spectate = true}, bad_wifi);
    lan.let_back(rejoiner);
    EXPECT_TRUE(lan.all_catch_up());

    lan.cut_off(rejoiner);
    stayer.session.buy(Ware::done);
    late.session.buy(Ware::done);
    ASSERT_TRUE(lan.run_until(50s, [&] { return lan.world().terrain.level().layout == Layout::abbey; }));
    EXPECT_TRUE(lan.world().terrain.changes().empty());
    scar_level(lan.edit_world());
    lan.let_back(rejoiner);
    EXPECT_TRUE(lan.all_catch_up());

    // The second new run has the same layout as the run before it.
    for (int run = 0; run < 2; ++run) {
        lan.server.restart();
        ASSERT_EQ(lan.world().terrain.level().layout, Layout::road);
        EXPECT_TRUE(lan.world().terrain.changes().empty());
        EXPECT_TRUE(lan.all_catch_up());
        scar_level(lan.edit_world());
        EXPECT_TRUE(lan.all_catch_up());
    }

    lan.server.match().choose_mode(Mode::classic);
    lan.server.restart();
    ASSERT_TRUE(lan.world().terrain.empty());
    EXPECT_TRUE(lan.all_catch_up());
}

TEST(TerrainReplication, ARewindMendsTheWallsOnEveryScreen) {
    TerrainSession lan({.mode = Mode::campaign, .seed = 3, .practice = true, .first_wave = 16});
    lan.play(bad_wifi);
    const Guest& rejoiner = lan.play(bad_wifi);
    lan.cut_off(rejoiner);
    ASSERT_TRUE(lan.run_until(30s, [&] { return lan.world().saved_state.has_value(); }));
    const std::size_t saved = lan.world().terrain.changes().size();
    scar_level(lan.edit_world());
    lan.run(500ms);
    ASSERT_GT(lan.guests.front().session.view().terrain.changes().size(), saved + TerrainUpdate::max_changes);

    sim::request_rewind(lan.edit_world());
    lan.play(bad_wifi);
    ASSERT_GT(lan.world().match_state.rewind_left, 0);
    ASSERT_TRUE(lan.run_until(5s, [&] { return lan.world().match_state.rewind_left == 0; }));
    EXPECT_EQ(lan.world().terrain.changes().size(), saved);
    lan.let_back(rejoiner);
    EXPECT_TRUE(lan.all_catch_up());
}

TEST(TerrainReplication, ANewcomerNeverSeesOpenGroundOrOldWallsBreak) {
    TerrainSession lan(lull_after(2));
    lan.play();
    scar_level(lan.edit_world());
    lan.run(100ms);
    int frames_without_a_level = 0;
    std::ptrdiff_t breaks_shown = 0;
    for (int newcomer = 0; newcomer < 12; ++newcomer) {
        Guest& guest = lan.join({.name = "Guest"}, {150ms, 20ms, 0.3F});
        guest.watch = [&](const View& view) {
            frames_without_a_level += view.terrain.empty() ? 1 : 0;
            breaks_shown += std::ranges::count(view.events, EventKind::tile_changed, &Event::kind);
        };
        ASSERT_TRUE(lan.run_until(10s, [&] { return shows_terrain_of(guest, lan.world()); }));
    }
    EXPECT_EQ(frames_without_a_level, 0);
    EXPECT_EQ(breaks_shown, 0);
}

} // namespace
} // namespace buckshot::test
