#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render::bosses {

/// In the order of the columns of the sheet of suits, and of a guard's variant.
enum class Suit : std::uint8_t { hearts, diamonds, clubs, spades };

/// A line under a boss's bar that says what to do now.
struct Hint {
    std::string_view text;
    bool urgent = false;
};

/// How a boss, or the egg, is presented.
struct BossInfo {
    EntityType type = EntityType::egg;
    std::string_view name;
    std::string_view rank; ///< Which playing card it is.
    Suit suit = Suit::hearts;
    Color color;
    std::string_view trick; ///< Told at its entrance.
    Hint (*hint)(const BossBar& bar, const View& view) = nullptr;
};

/// The egg's, for a kind that is no boss.
const BossInfo& boss_info(EntityType type);

/// The bar of the first boss of this kind, if there is one.
const BossBar* find_bar(const View& view, EntityType type);

/// One of a bar's numbers, from 0 to 1.
constexpr float fraction_of(int reading) {
    return static_cast<float>(reading) / BossBar::full;
}

/// Green while the Clockwork's gauge has room, gold when it is time to stop, and red past the limit.
Color gauge_color(const BossBar& bar);

} // namespace buckshot::render::bosses
