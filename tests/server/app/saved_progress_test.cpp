// The road, the objectives and the terrain in a saved campaign.

#include "common/game/modes/campaign_defs.hpp"
#include "server/saves/save_directory.hpp"
#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"
#include "tests/support/terrain.hpp"

#include <fmt/format.h>

namespace buckshot::test {
namespace {

struct SavedProgress : testing::Test {
    static std::string sample_path(int version) {
        return fmt::format(BUCKSHOT_SOURCE_DIR "/tests/server/app/version-{}/save.toml", version);
    }
    /// The tiles of `area` that are not in `except`, as a save lists them.
    static std::string tiles_of(TileRect area, TileRect except = {{1, 1}, {0, 0}}) {
        std::string list;
        area.for_each(
            [&](TilePos pos) { list += except.contains(pos) ? "" : fmt::format("{} ", pos.index()); });
        return list;
    }

    /// Reads the sample of version 3, with `right` replaced.
    std::optional<SavedRun> read_edited(std::string_view right, std::string_view wrong) {
        std::string text = contents_of(sample_path(3));
        data.write("edited.toml", text.replace(text.find(right), right.size(), wrong));
        warnings.clear();
        return server::read_saved_run(data.path / "edited.toml", warnings);
    }
    std::optional<SavedRun> read_with_terrain(const std::string& keys) {
        const std::string text = contents_of(sample_path(3));
        const std::size_t start = text.find("terrain = {");
        return read_edited(text.substr(start, text.find('\n', start) - start), "terrain = { " + keys + " }");
    }

    /// Has bots play the lull and the start of the next wave.
    static void expect_to_play_on(const Checkpoint& point) {
        ServerFixture lan(MatchSettings{.bots = 3, .practice = true}.resuming(point));
        int walled_in = 0;
        lan.on_tick = [&](Duration) {
            for (const sim::Player& player : lan.world().players) {
                const PredictedPlayer& predicted = lan.world().predicted(player);
                walled_in += is_clear(lan.world().terrain, predicted.position, predicted.collider()) ? 0 : 1;
            }
        };
        const Guest& guest = lan.join({.name = "Ann", .autoplay = true});
        ASSERT_TRUE(lan.run_until(5s, [&] { return guest.session.in_run(); }));
        EXPECT_EQ(lan.world().terrain.level().layout, layout_of_act(act_of(point.wave)));
        EXPECT_TRUE(guest.session.view().terrain.changes() == point.terrain);
        EXPECT_EQ(guest.session.view().match_state.campaign()->road, point.road);
        EXPECT_TRUE(lan.world().objectives == point.objectives);
        EXPECT_TRUE(lan.run_until(60s, [&] { return lan.server.match().totals().kills >= 3; }));
        EXPECT_EQ(lan.world().wave, point.wave + 1);
        EXPECT_EQ(walled_in, 0);
    }

    TempDirectory data;
    storage::Warnings warnings;
};

TEST_F(SavedProgress, Version3AddsThemAndVersion2HasNone) {
    SavedRun run = server::read_saved_run(sample_path(3), warnings).value();
    Checkpoint& point = run.autosave.value();
    EXPECT_EQ(point.road, Road::storm);
    EXPECT_TRUE(point.objectives ==
                (std::vector<ObjectiveResult>{{Objective::nests, true}, {Objective::keg, false}}));
    EXPECT_TRUE(point.terrain == (std::vector<CellChange>{{1401, {Tile::rubble}},
                                                          {1402, {Tile::crate, true}},
                                                          {1403, {Tile::ash}},
                                                          {1456, {Tile::rubble}},
                                                          {1512, {Tile::crate}}}));
    ASSERT_TRUE(server::write_saved_run(data.path / "copy.toml", run, warnings));
    EXPECT_TRUE(server::read_saved_run(data.path / "copy.toml", warnings) == run);
    EXPECT_TRUE(data.read("copy.toml").ends_with("version = 4\n"));

    point.road.reset();
    point.objectives.clear();
    point.terrain.clear();
    EXPECT_TRUE(server::read_saved_run(sample_path(2), warnings) == run);
    EXPECT_EQ(warnings, storage::Warnings{});
}

TEST_F(SavedProgress, ASaveOfAnyVersionPlaysOnInALevelWithNobodyInsideAWall) {
    for (const int version : {2, 3}) {
        expect_to_play_on(server::read_saved_run(sample_path(version), warnings).value().autosave.value());
    }
    const std::filesystem::path released =
        BUCKSHOT_SOURCE_DIR "/tests/server/dedicated/version-1/recovery.toml";
    expect_to_play_on(server::read_recovery_file(released, warnings).value().recovery.value());
}

TEST_F(SavedProgress, AWrongEntryIsNamed) {
    for (const auto& [right, wrong, words] : std::to_array<std::array<std::string, 3>>(
             {{"\"storm\"", "\"fog\"", "line 22: road must be one of night, storm"},
              {"\"storm\"", "2", "road must be text"},
              {"\"keg\"", "\"barrel\"", "line 23: id must be one of nests, rescue"},
              {"id = \"keg\", ", "", "id is missing"},
              {"done = true", "done = \"yes\"", "done must be true or false"},
              {"wave = 6", "wave = 1", "objectives must list at most 1"},
              {"rubble =", "ruble =", "did you mean \"rubble\""},
              {"cracked-crate", "cracked-ash", "unknown key \"cracked-ash\""},
              {"1401 1456", "1401, 1456", "line 24: rubble has \"1401,\""},
              {"1401 1456", "1401 -3", "rubble has \"-3\""},
              {"1401 1456", "1401 3025", "from 0 to 3024"},
              {"1401 1456", "1401 1512", "tile 1512 a second time"},
              {"\"1401 1456\"", "[1401, 1456]", "rubble must be text"}})) {
        EXPECT_FALSE(read_edited(right, wrong).has_value()) << wrong;
        EXPECT_TRUE(has_only_warning(warnings, words));
    }
}

TEST_F(SavedProgress, TerrainThatCouldTrapAPlayerIsRefused) {
    const TileRect cell = TileRect::of(TilePos::at(tuning::world.centre())).expanded(1);
    const std::string ring = tiles_of(cell.expanded(1), cell);
    for (const auto& [keys, words] : std::to_array<std::array<std::string, 2>>(
             {{fmt::format("wall = \"{}\"", ring), "terrain cuts off"},
              {fmt::format("pit = \"{}\"", ring), "terrain cuts off"},
              {fmt::format("rook = \"{}\"", tiles_of(whole_grid, cell)), "terrain blocks more than half"},
              {fmt::format("crate = \"{}\"", tiles_of(whole_grid)), "terrain blocks more than half"}})) {
        EXPECT_FALSE(read_with_terrain(keys).has_value()) << words;
        EXPECT_TRUE(has_only_warning(warnings, words));
    }
}

TEST_F(SavedProgress, PlayersStartBesideWallsThatASavePutsOnTheirPlaces) {
    const TileRect middle = TileRect::of(TilePos::at(tuning::world.centre())).expanded(1);
    expect_to_play_on(
        read_with_terrain(fmt::format("rock = \"{}\"", tiles_of(middle))).value().autosave.value());
}

TEST_F(SavedProgress, AfterARestartEveryoneSeesTheWallsThatWereBrokenAndTheRoadThatWasTaken) {
    const MatchSettings match{.mode = Mode::campaign, .seed = 5, .practice = true, .first_wave = 18};
    ServerFixture lan(match);
    lan.server.saves().open(data.path, SaveKind::dedicated);
    const Guest& ann = lan.play(bad_wifi);
    sim::World& world = lan.edit_world();
    scar_level(world);
    world.match_state.campaign()->road = Road::night;
    world.objectives = {{Objective::escort, true}};
    world.match_state.campaign()->ticks_left = 2;
    lan.run(1s);
    const std::vector<CellChange> broken = world.terrain.changes();
    ASSERT_GT(broken.size(), TerrainUpdate::max_changes);

    lan.replace_server(1s, match);
    lan.server.saves().open(data.path, SaveKind::dedicated);
    ASSERT_TRUE(lan.server.saves().resume_matching());
    ASSERT_TRUE(lan.run_until(15s, [&] { return lan.phase() == MatchPhase::playing; }));
    lan.run(2s);
    EXPECT_TRUE(lan.world().terrain.changes() == broken);
    EXPECT_TRUE(shows_terrain_of(ann, lan.world()));
    EXPECT_EQ(ann.session.view().match_state.campaign()->road, Road::night);
    EXPECT_TRUE(lan.world().objectives == (std::vector<ObjectiveResult>{{Objective::escort, true}}));
}

} // namespace
} // namespace buckshot::test
