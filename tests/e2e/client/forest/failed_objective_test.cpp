// An objective that runs out of time fails just as the market opens, so the market must say so.

#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

namespace buckshot::app {
namespace {

struct FailedObjective : CoOp, testing::WithParamInterface<std::size_t> {};

TEST_P(FailedObjective, IsShownInTheMarket) {
    serve_dedicated({.mode = Mode::campaign, .resume = Checkpoint{.wave = 2, .lives = 2}});
    client.restart({"--connect", address(), "--start", "--window", "640x360", "--local-players",
                    std::to_string(GetParam())});
    if (GetParam() > 1) {
        client.fill_sofa(GetParam());
    }
    client.wait_until([this] { return client.app->screens().shopping(); });
    client.wait(500ms);
    EXPECT_FALSE(client.shows("FAILED"));

    world().match_state.campaign()->objective = ObjectiveState{.status = ObjectiveStatus::failed};
    client.wait_for("FAILED");
    check_every_shape(client, fmt::format("failed-objective-{}", GetParam()),
                      [this] { EXPECT_TRUE(client.shows("FAILED")); });
}

INSTANTIATE_TEST_SUITE_P(AloneAndOnASofa, FailedObjective, testing::Values(1U, 4U));

} // namespace
} // namespace buckshot::app
