#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/bosses/boss_info.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

#include <map>

namespace buckshot::render::bosses {

inline constexpr Color ink = outline_color;
inline constexpr Color ivory = Color::hex(0xF4ECD4);
inline constexpr Color shield_color = Color::hex(0x9CDCFF);

/// The row count of a sheet with thirty-two facings.
inline constexpr int thirty_two_direction_rows = 17;

/// The columns of the `signs` sheet.
enum class Sign : std::uint8_t { padlock, playing_card, card_back, pointer };

/// The sheets in assets/sprites/bosses, each loaded when it is first needed.
class BossSprites {
public:
    [[nodiscard]] const SpriteSheet& sheet(std::string_view name, int rows = 1) const;

    [[nodiscard]] const Bitmap& face(EntityType boss, Pose pose, RenderTime now) const;
    /// A boss's card, rotated about its vertical axis by `turns` from face up. The back shows for half of
    /// each turn.
    [[nodiscard]] Bitmap flipped(const Bitmap& face, float turns, float scale) const;
    /// A suit symbol, outlined so that it shows on any background.
    [[nodiscard]] const Bitmap& pip(Suit suit) const;
    [[nodiscard]] const Bitmap& sign(Sign sign) const;
    /// `cracked` is from 0 to 1.
    [[nodiscard]] const Bitmap& egg(float cracked, RenderTime now) const;
    [[nodiscard]] Bitmap guard(const EntityView& guard) const;
    /// The sprite of a cannon, rocket, pulsar, gravity device or neck section.
    [[nodiscard]] const Bitmap& part(const EntityView& part, RenderTime now) const;

private:
    [[nodiscard]] const Bitmap& section(const EntityView& neck, RenderTime now) const;

    mutable std::map<std::string_view, SpriteSheet> sheets_;
};

/// Returns `sprite` scaled by `scale` and then rotated clockwise about (0, 0). A negative scale mirrors it.
Bitmap transformed(const Bitmap& sprite, Vec2 scale, float radians = 0);

} // namespace buckshot::render::bosses
