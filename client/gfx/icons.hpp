#pragma once

#include "client/gfx/canvas.hpp"
#include "common/game/builds/build.hpp"
#include "common/game/defs/achievements.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/defs/modes.hpp"

namespace buckshot::gfx {

/// Each sheet is a file with one column of square icons.
enum class IconSheet : std::uint8_t {
    upgrades,
    achievements,
    modes,
    items,
    misc,
    merchant,
    relics,
    hunters,
    guns,
    skills,
    count
};

/// The rows of the `misc` sheet: icons that belong to no definition table.
enum class MiscIcon : std::uint8_t {
    life,
    lost_life,
    beetle,
    combo,
    recovery,
    resurrection,
    stun,
    locked,
    reroll,
    sell,
    dawn,
    peril,
    daily,
    loop,
    unknown,
    empty_slot,
    count
};

enum class MerchantPose : std::uint8_t { idle, breathing, blinking, paid, count };

inline constexpr int icon_side = 16;

/// A picture for the HUD or a menu.
struct Icon {
    IconSheet sheet = IconSheet::misc;
    int row = 0;
    bool dull = false; ///< Drawn dark and grey.

    [[nodiscard]] constexpr int side() const {
        constexpr int merchant_side = 56;
        return sheet == IconSheet::merchant ? merchant_side : icon_side;
    }
    [[nodiscard]] constexpr Icon dulled(bool on = true) const { return {sheet, row, on}; }
    constexpr bool operator==(const Icon&) const = default;
};

constexpr Icon icon_of(Upgrade upgrade) {
    return {IconSheet::upgrades, static_cast<int>(upgrade)};
}

constexpr Icon icon_of(Relic relic) {
    return {IconSheet::relics, static_cast<int>(relic)};
}

constexpr Icon icon_of(Hunter hunter) {
    return {IconSheet::hunters, static_cast<int>(hunter)};
}

constexpr Icon icon_of(Gun gun) {
    return {IconSheet::guns, static_cast<int>(gun)};
}

/// There is none for `Skill::none`.
constexpr Icon icon_of(Skill skill) {
    return {IconSheet::skills, static_cast<int>(skill) - 1};
}

constexpr Icon icon_of(Achievement achievement) {
    return {IconSheet::achievements, static_cast<int>(achievement)};
}

constexpr Icon icon_of(Mode mode) {
    return {IconSheet::modes, static_cast<int>(mode)};
}

constexpr Icon icon_of(Item item) {
    return {IconSheet::items, static_cast<int>(item)};
}

constexpr Icon icon_of(MiscIcon misc) {
    return {IconSheet::misc, static_cast<int>(misc)};
}

constexpr Icon icon_of(MerchantPose merchant) {
    return {IconSheet::merchant, static_cast<int>(merchant)};
}

class Icons {
public:
    /// `canvas` must outlive this object.
    explicit Icons(Canvas& canvas);

    /// Draws `icon` with its top left at `at`, scaled by `size`.
    void draw(Icon icon, Point at, int size = 1) const;

private:
    Canvas* canvas_;
    EnumArray<IconSheet, Texture> bright_;
    EnumArray<IconSheet, Texture> dull_;
};

} // namespace buckshot::gfx
