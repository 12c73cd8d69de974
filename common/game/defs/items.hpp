#pragma once

#include "common/base/enum_array.hpp"
#include "common/base/time.hpp"

namespace buckshot {

/// What a pickup gives. Replicated as its `Appearance::variant`.
enum class Item : std::uint8_t { coin, berry, boots, mushroom, clock, shield, ghost, chest, count };

/// What a shrine offers. Replicated as its `Appearance::variant`.
enum class Bargain : std::uint8_t {
    blood,  ///< HP for coins.
    ambush, ///< An ambush for a chest.
    count,
};

/// Power-ups: the items whose effect lasts for a limited time.
enum class Power : std::uint8_t { boots, mushroom, clock, shield, count };

/// The ticks left on each power-up.
using Powers = EnumArray<Power, Ticks>;

constexpr Item item_of(Power power) {
    return static_cast<Item>(static_cast<int>(Item::boots) + static_cast<int>(power));
}

constexpr std::optional<Power> power_of(Item item) {
    for (const Power power : enum_values<Power>()) {
        if (item_of(power) == item) {
            return power;
        }
    }
    return std::nullopt;
}

/// Base durations. Upgrades add up to 50%.
inline constexpr Powers power_durations{{to_ticks(13s), to_ticks(10s), to_ticks(12s), to_ticks(10s)}};
inline constexpr Ticks max_power_duration = to_ticks(20s);
/// A power-up looks and sounds different for this long before it ends.
inline constexpr Ticks power_warning = to_ticks(3s);

} // namespace buckshot
