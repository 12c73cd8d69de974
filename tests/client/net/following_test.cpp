#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

TEST(FollowingATeammate, APlayerWhoIsOutReceivesTheEntitiesNearTheirTeammate) {
    Lan lan({.mode = Mode::defend, .seed = 7, .practice = true});
    Guest& guest = lan.play(bad_wifi);
    lan.join({.name = "Mate"}, bad_wifi);
    lan.run(2s);
    sim::World& world = lan.edit_world();
    for (const sim::Player& player : world.players) {
        world.predicted(player).position =
            player.id == guest.session.self() ? Vec2{2150, 50} : Vec2{700, 1130};
    }
    const auto trees_seen = [&] {
        lan.run(1s);
        return std::ranges::count(guest.session.view().entities, EntityType::heart_tree, &EntityView::type);
    };
    ASSERT_EQ(trees_seen(), 0);

    lan.edit_world().find(guest.session.self())->out = true;

    EXPECT_EQ(trees_seen(), 3);
}

TEST(FollowingATeammate, TheViewFollowsALivingTeammateOnlyWhenThePlayerIsOut) {
    Lan lan({.mode = Mode::defend, .seed = 7, .practice = true});
    const Guest& guest = lan.play(bad_wifi);
    const PlayerId self = guest.session.self();
    const PlayerId second = lan.play().session.self();
    const PlayerId third = lan.play().session.self();
    const auto followed = [&] {
        lan.run(1s);
        return guest.session.view().followed()->id;
    };
    lan.edit_world().find(self)->cocoon_left = tuning::cocoon_time;
    EXPECT_EQ(followed(), self);
    for (const auto& [out, next] : {std::pair{self, second}, {second, third}, {third, self}}) {
        lan.edit_world().find(out)->out = true;
        EXPECT_EQ(followed(), next);
    }
}

} // namespace
} // namespace buckshot::test
