#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

struct CocoonInput : testing::TestWithParam<Mode> {};

INSTANTIATE_TEST_SUITE_P(WithAndWithoutStruggling, CocoonInput, testing::Values(Mode::classic, Mode::horde));

TEST_P(CocoonInput, WhatIsStillOnItsWayNeitherMovesNorFiresOnceThePlayerIsFree) {
    Lan lan({.mode = GetParam(), .seed = 7, .practice = true});
    Guest& guest = lan.play(bad_wifi);
    lan.play();
    const PlayerId self = guest.session.self();
    lan.edit_world().find(self)->cocoon_left = tuning::cocoon_time;
    lan.run(1s);
    guest.intents[0] = {.move = {1, 0}, .fire = true};
    lan.run(1s);
    sim::World& world = lan.edit_world();
    const PredictedPlayer before = world.predicted(*world.find(self));
    EXPECT_EQ(world.find(self)->struggling, def(GetParam()).has_cocoon_actions);

    guest.intents[0] = {};
    world.find(self)->cocoon_left = 1;
    lan.run(1s);

    ASSERT_TRUE(world.find(self)->alive());
    EXPECT_EQ(world.predicted(*world.find(self)).position, before.position);
    EXPECT_EQ(world.predicted(*world.find(self)).weapon.shots, before.weapon.shots);
}

} // namespace
} // namespace buckshot::test
