#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render::bosses {

/// In the order of the columns of the `suits` sheet, which a guard's variant also follows.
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
    std::string_view rank; ///< The playing card that the boss represents.
    Suit suit = Suit::hearts;
    Color color;
    std::string_view tip; ///< Shown under the boss's bar as it enters.
    Hint (*hint)(const BossBar& bar, const View& view) = nullptr;
};

/// Returns the egg's info for a type that is not a boss.
const BossInfo& boss_info(EntityType type);

/// Whether a boss is a playing card. The broodmother is not, and EntityRenderer draws her as it does a
/// monster.
inline bool is_card_boss(EntityType type) {
    return def(type).entity_class == EntityClass::boss && type != EntityType::broodmother;
}

/// The bar of the first boss of this type, or null.
const BossBar* find_bar(const View& view, EntityType type);

/// Converts a BossBar value to a fraction from 0 to 1.
constexpr float fraction_of(int reading) {
    return static_cast<float>(reading) / BossBar::full;
}

/// The colour of the Clockwork's gauge: green while safe, gold when nearly full, and red past the limit.
Color gauge_color(const BossBar& bar);

} // namespace buckshot::render::bosses
