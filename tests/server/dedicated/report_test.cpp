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

} // namespace
} // namespace buckshot::dedicated
