#include "client/net/prediction/predictor.hpp"
#include "common/math/random.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

constexpr Intent walk_east{.move = {1, 0}};

/// A predictor, and a server that plays its commands only when the test says so.
struct PredictorTest : testing::Test {
    PredictorTest() {
        local.predicted = {.position = tuning::world.centre(), .weapon = {.shells = 2}};
        reconcile();
    }

    /// Runs frames, of one tick each by default, and returns how many ticks were predicted.
    std::size_t predict(const Intent& intent, int frames = 1, Seconds frame_time = Seconds(tick_seconds)) {
        std::size_t ticks = 0;
        for (int frame = 0; frame < frames; ++frame) {
            ticks += predictor.predict(frame_time, intent, 0, peels).size();
            const PlayerCmds message = predictor.unacknowledged_cmds();
            for (std::size_t i = 0; i < message.cmds.size(); ++i) {
                if (message.first + i == sent.size()) {
                    sent.push_back(message.cmds[i]);
                }
            }
        }
        return ticks;
    }

    void server_plays_all_but(std::size_t in_flight) {
        for (InputNumber& next = local.next_input; next + in_flight < sent.size(); ++next) {
            simulate_player(local.predicted, sent[next], state.base_stats);
        }
    }

    bool reconcile(bool can_act = true) { return predictor.reconcile(0, state, local, can_act); }
    [[nodiscard]] Vec2 drawn_error() const {
        return predictor.drawn_position() - predictor.player().position;
    }

    Terrain terrain;
    Predictor predictor{terrain};
    PredictedPeels peels;
    SnapshotState state;
    LocalPlayerState local;
    std::vector<UserCmd> sent;
};

TEST_F(PredictorTest, MovesThePlayerBeforeTheServerAnswers) {
    EXPECT_EQ(predict(walk_east, 30), 30U);
    EXPECT_NEAR(predictor.player().position.x - tuning::world.centre().x, 30 * player_step, 0.01);
}

TEST_F(PredictorTest, NeedsNoCorrectionWhileTheServerAgrees) {
    Random random{1};
    for (int round = 0; round < 300; ++round) {
        predict({.move = direction(random.range(0, tau)), .fire = random.chance(0.3F)}, 3,
                Seconds(random.range(0.002F, 0.03F)));
        const PredictedPlayer predicted = predictor.player();
        server_plays_all_but(random.next_int(12U));
        ASSERT_FALSE(reconcile());
        ASSERT_TRUE(predictor.player() == predicted) << round;
    }
    EXPECT_GT(predictor.player().weapon.shots, 5U);
}

TEST_F(PredictorTest, ReplaysUnacknowledgedCommandsOnTopOfACorrection) {
    predict(walk_east, 10);
    const Vec2 predicted = predictor.player().position;
    server_plays_all_but(6);
    local.predicted.position.y += 40;
    EXPECT_TRUE(reconcile());
    EXPECT_EQ(predictor.player().position, (predicted + Vec2{0, 40}));
}

TEST_F(PredictorTest, HidesACorrectionAndFadesItOut) {
    local.predicted.position.y += 40;
    reconcile();
    EXPECT_NEAR(drawn_error().y, -40, 0.01);
    predict({}, 6);
    EXPECT_NEAR(drawn_error().y, -2, 0.3);
}

TEST_F(PredictorTest, DoesNotSmoothATeleport) {
    local.predicted.position.y += 300;
    reconcile();
    EXPECT_EQ(drawn_error(), Vec2{});
}

TEST_F(PredictorTest, ResendsOnlyTheNewestUnacknowledgedCommands) {
    predict(walk_east, 30);
    EXPECT_EQ(predictor.unacknowledged_cmds().first, 30 - PlayerCmds::max_count);
    EXPECT_EQ(predictor.unacknowledged_cmds().cmds.size(), PlayerCmds::max_count);
    server_plays_all_but(4);
    reconcile();
    EXPECT_EQ(predictor.unacknowledged_cmds().first, 26U);
    EXPECT_EQ(predictor.unacknowledged_cmds().cmds.size(), 4U);
}

TEST_F(PredictorTest, AClickFiresInTheSameFrameEvenBetweenTicks) {
    EXPECT_EQ(predict({}, 1, 1ms), 0U);
    EXPECT_EQ(predict({.fire = true}, 1, 1ms), 1U);
    EXPECT_EQ(predictor.player().weapon.shots, 1U);
    // The early tick is paid back, so clicking gains no time.
    EXPECT_EQ(predict({}, 1), 0U);
}

TEST_F(PredictorTest, RunsSlowerWhileCommandsWaitAtTheServer) {
    local.input_buffer_depth = 5;
    reconcile();
    EXPECT_NEAR(predict({}, 1000), 960, 1);
}

TEST_F(PredictorTest, APlayerWhoCannotActStaysPutAndSendsOnlyTheirAim) {
    reconcile(false);
    predict({.move = {1, 0}, .aim = {100}, .fire = true}, 5);
    EXPECT_EQ(predictor.drawn_position(), tuning::world.centre());
    EXPECT_EQ(sent.back(), (UserCmd{.aim = {100}}));
}

} // namespace
} // namespace buckshot
