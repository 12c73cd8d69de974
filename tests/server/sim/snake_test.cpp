#include "common/game/modes/snake_tail.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

struct SnakeArena : Arena {
    explicit SnakeArena(std::size_t players = 1)
        : Arena({.match = {.mode = Mode::snake}, .players = players}) {}

    /// Runs one tick and returns the distance that the head moved.
    float step_once() {
        const Vec2 from = position();
        tick();
        return distance(position(), from);
    }
    /// Moves straight to lay out a tail of `length` pieces, then turns as tightly as possible until the
    /// snake bites its tail, or for two full circles.
    void coil(int length) {
        status().tail = length;
        intents[0].move = {1, 0};
        wait(1s);
        for (Ticks left = to_ticks(3s); left > 0 && count(EventKind::player_hurt) == 0; --left) {
            intents[0].move = perpendicular(status().heading.unit());
            tick();
        }
        intents[0].move = {};
    }
};

TEST(Snake, StaysStillUntilTheFirstMoveAndThenCannotStopOrChangeSpeed) {
    SnakeArena arena;
    EXPECT_EQ(arena.step_once(), 0);
    for (const Vec2 move : {Vec2{0, 0.2F}, Vec2{}, Vec2{0, 1}, Vec2{0, -1}}) {
        arena.intents[0].move = move;
        arena.wait(200ms);
        EXPECT_NEAR(arena.step_once(), player_step, 0.01);
    }
}

TEST(Snake, TurnsRoundInACurve) {
    SnakeArena arena;
    arena.intents[0].move = {1, 0};
    arena.tick();
    arena.intents[0].move = {-1, 0};
    EXPECT_NEAR(arena.wait_until([&] { return arena.status().heading.unit().x < -0.999F; }), 0.65, 0.05);
    EXPECT_NEAR(std::abs(arena.position().y - centre.y), 88, 4);
}

TEST(Snake, KeepsMovingInACornerOfTheWorld) {
    SnakeArena arena;
    arena.position() = {80, 40};
    arena.intents[0].move = {-1, -1};
    for (Ticks left = to_ticks(2s); left > 0; --left) {
        ASSERT_NEAR(arena.step_once(), player_step, 0.01);
    }
}

TEST(Snake, EveryKillAddsAPieceToTheKillersTail) {
    SnakeArena arena(2);
    for (int kills = 0; kills < 3; ++kills) {
        arena.add(EntityType::rival, {300, 0});
        kill_entity(arena.first(EntityType::rival), {.attacker = arena.player(1).id});
    }
    EXPECT_EQ(arena.world.predicted(arena.player(0)).status.tail, 2);
    EXPECT_EQ(arena.world.predicted(arena.player(1)).status.tail, 5);
}

TEST(Snake, BitingItsTailCostsHpOnceAndKnocksTheHeadBack) {
    SnakeArena arena;
    arena.coil(25);
    EXPECT_FLOAT_EQ(arena.player().hp, 90);
    const Vec2 bitten_at = arena.position();
    const Vec2 away = -arena.events.back().angle.unit();
    arena.wait(200ms);
    EXPECT_GT(dot(arena.position() - bitten_at, away), 50);
    EXPECT_EQ(arena.damage_in(750ms), 0);
}

TEST(Snake, ATailThatIsShorterThanItsTightestCircleIsNotBitten) {
    SnakeArena arena;
    arena.coil(13);
    EXPECT_EQ(arena.player().hp, tuning::player_hp);
}

TEST(Snake, StaysStillAfterLeavingACocoon) {
    SnakeArena arena(2);
    arena.intents[0].move = {1, 0};
    arena.tick();
    arena.intents[0].move = {};
    arena.player().cocoon_left = 5;
    arena.wait_until([&] { return arena.player().alive(); });
    EXPECT_EQ(arena.step_once(), 0);
}

TEST(SnakeTail, FollowsThePathOfTheHead) {
    SnakeTail tail;
    for (const Vec2 head : {Vec2{0, 0}, Vec2{36, 0}, Vec2{36, 45}}) {
        tail.follow(head, 4);
    }
    EXPECT_EQ(tail.pieces(), (std::vector<Vec2>{{36, 27}, {36, 9}, {27, 0}, {9, 0}}));
}

TEST(SnakeTail, IsPushedAsideByTheHeadOnlyBeyondTheSecondPiece) {
    const auto doubled_back = [](int length) {
        SnakeTail tail;
        tail.follow({0, 0}, length);
        tail.follow({-17, 4}, length);
        return tail;
    };
    EXPECT_FALSE(doubled_back(2).push_aside());

    SnakeTail tail = doubled_back(3);
    const float dist = distance(tail.pieces()[2], {-17, 4});
    tail.follow({-20, 4}, 3);
    EXPECT_TRUE(tail.push_aside());
    EXPECT_GT(distance(tail.pieces()[2], {-20, 4}), dist);
}

TEST(Rivals, AreTheOnlyMonstersOfSnake) {
    Arena arena({.match = {.mode = Mode::snake, .practice = true, .first_wave = 8}, .mode_spawns = true});
    arena.wait(8s);
    EXPECT_GT(arena.living(EntityType::rival), 5);
    EXPECT_EQ(arena.living(EntityType::rival), count_of_class(arena.world, EntityClass::monster));
}

TEST(Rivals, ApproachTelegraphAndFireNinePelletsAtIntervals) {
    SnakeArena arena;
    arena.add(EntityType::rival, {-500, 0});
    arena.wait_for(EntityType::rival, Pose::windup);
    EXPECT_LT(length(arena.offset_of(EntityType::rival)), 220);
    EXPECT_GE(arena.wait_for(EntityType::rival, Pose::attacking), 0.4);
    EXPECT_EQ(arena.living(EntityType::buckshot), PlayerStats{}.pellets);
    EXPECT_GT(arena.damage_in(500ms), 0);
    EXPECT_EQ(arena.living(EntityType::buckshot), 0);
    EXPECT_GT(arena.wait_for(EntityType::rival, Pose::windup), 1.5);
}

TEST(Rivals, StepAsideFromAGunThatPointsAtThem) {
    for (const float side : {1.0F, -1.0F}) {
        SnakeArena arena;
        arena.add(EntityType::rival, {300 * side, 0});
        arena.wait(300ms);
        EXPECT_EQ(std::abs(arena.offset_of(EntityType::rival).y) > 40, side > 0);
    }
}

} // namespace
} // namespace buckshot::sim
