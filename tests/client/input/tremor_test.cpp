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

} // namespace
} // namespace buckshot::input
