#include "common/game/modes/objectives.hpp"
#include "server/dedicated/reports.hpp"
#include "tests/server/app/server_fixture.hpp"

#include <nlohmann/json.hpp>

namespace buckshot::dedicated {
namespace {

TEST(MatchReport, ListsTheLatestRunsObjectivesInOrder) {
    const Checkpoint point{
        .seed = 1, .wave = 3, .lives = 3, .in_lull = false, .objectives = {{Objective::nests, true}}};
    test::ServerFixture fixture(MatchSettings{.practice = true}.resuming(point));
    const auto reported = [&fixture] {
        return match_report(fixture.server.match(), {}, 0).at("objectives").dump();
    };
    EXPECT_EQ(reported(), "[]");
    fixture.play();
    fixture.run(objective_delay * tick_duration + 1s);
    EXPECT_EQ(reported(), R"([{"id":"nests","done":true},{"id":"hunt","done":false}])");

    fixture.server.match().choose_mode(Mode::classic);
    fixture.server.restart();
    EXPECT_EQ(reported(), "[]");
}

TEST(MatchReport, ListsTheBuildOfAPlayerWhoLeftBeforeTheOthers) {
    test::ServerFixture fixture({.mode = Mode::horde, .practice = true});
    const test::Guest& early =
        fixture.join({.name = "Early", .auto_ready = true, .kit = {{Hunter::witch, Gun::drum}}});
    fixture.join({.name = "Late", .auto_ready = true});
    fixture.run(1s);
    fixture.remove(early);
    fixture.run(1s);
    ASSERT_EQ(fixture.world().players.size(), 1U);
    const JsonObject builds = match_report(fixture.server.match(), {}, 0).at("builds");
    ASSERT_EQ(builds.size(), 2U);
    EXPECT_EQ(builds[0].at("name"), "Early");
    EXPECT_EQ(builds[0].at("gun"), "drum");
}

TEST(MatchReport, CountsOnlyCreaturesAsMonsters) {
    test::ServerFixture fixture({.mode = Mode::defend, .practice = true});
    const test::Guest& guest = fixture.join({.name = "Ann", .auto_ready = true});
    fixture.run(500ms);
    const std::vector<EntityType>& types = fixture.world().state.entities.type;
    ASSERT_EQ(std::ranges::count(types, EntityType::heart_tree), 3);
    EXPECT_EQ(match_report(fixture.server.match(), {}, 0).at("monsters_peak"), types.size() - 3);
    EXPECT_LE(guest.reported("monsters_in_view_max"), types.size() - 3);
}

TEST(MatchReport, ListsEachBuildEvenAfterItsPlayerHasGone) {
    test::ServerFixture fixture({.mode = Mode::horde, .practice = true});
    const test::Guest& guest =
        fixture.join({.name = "Zoë", .auto_ready = true, .kit = {{Hunter::witch, Gun::long_gun}}});
    fixture.run(1s);
    Build& build = fixture.edit_world().build_of(fixture.world().players.at(0));
    build.upgrades[Upgrade::fast_reload] = 2;
    build.relics[Relic::iron_acorn] = true;
    fixture.remove(guest);
    fixture.run(1s);
    EXPECT_EQ(
        match_report(fixture.server.match(), {}, 0).at("builds").dump(),
        R"([{"name":"Zoë","hunter":"witch","gun":"long","upgrades":{"fast-reload":2},"relics":["iron-acorn"]}])");
}

} // namespace
} // namespace buckshot::dedicated
