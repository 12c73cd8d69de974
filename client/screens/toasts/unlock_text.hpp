#pragma once

#include "common/game/builds/unlocks.hpp"

#include <fmt/format.h>

namespace buckshot::app {

/// What an achievement opens, such as "Opens a hunter: KNIGHT".
inline std::string describe_unlock(Achievement achievement) {
    constexpr auto kinds = std::to_array<std::string_view>({"hunter", "gun", "relic"});
    const Unlockable reward = reward_of(achievement);
    return fmt::format("Opens a {}: {}{}", kinds.at(reward.index()),
                       std::visit([](auto thing) { return def(thing).title; }, reward),
                       achievement == Achievement::hard_won ? ", and peril" : "");
}

} // namespace buckshot::app
