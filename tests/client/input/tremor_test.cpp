#include "client/input/pads/rumble.hpp"

#include <gtest/gtest.h>

namespace buckshot::input {
namespace {

TEST(Tremor, AnExplosionRumblesLessFromAfarAndNeverHidesAFall) {
    const PlayerId self{1};
    const auto rumble_at = [self](float east, Events others = {}) {
        others.push_back({.kind = EventKind::explosion, .position = {east, 0}, .number = 170});
        return rumble_for({.players = {{.id = self}}, .events = others}, self).value_or(Rumble{});
    };
    EXPECT_GT(rumble_at(50).heavy, rumble_at(400).heavy);
    EXPECT_GT(rumble_at(400).heavy, 0);
    EXPECT_EQ(rumble_at(900).heavy, 0);
    EXPECT_EQ(rumble_at(50, {{.kind = EventKind::cocooned, .player = self}}).light, 1);
}

TEST(Tremor, AMortarShellRumblesOnlyForThePlayerWhoFiredIt) {
    const PlayerId first{1};
    const PlayerId second{2};
    View view{.players = {{.id = first}, {.id = second}},
              .events = {{.kind = EventKind::shell_burst, .player = second}}};
    view.local_players = {{.id = first}, {.id = second}};
    EXPECT_TRUE(rumble_for(view, second));
    EXPECT_FALSE(rumble_for(view, first));
}

TEST(Rumble, DependsOnTheGunAndItsCharge) {
    const PlayerId self{1};
    const auto shot_with = [self](Gun gun, std::uint8_t power = 0) {
        return rumble_for({.players = {{.id = self, .build = {.loadout = {.gun = gun}}}},
                           .events = {{.kind = EventKind::shot, .player = self, .power = power}}},
                          self)
            .value();
    };
    EXPECT_GT(shot_with(Gun::blunderbuss).length, 2 * shot_with(Gun::double_barrel).length);
    EXPECT_LT(shot_with(Gun::drum).heavy, shot_with(Gun::double_barrel).heavy / 2);
    EXPECT_GT(shot_with(Gun::long_gun, UINT8_MAX).heavy, shot_with(Gun::long_gun).heavy);
}

} // namespace
} // namespace buckshot::input
