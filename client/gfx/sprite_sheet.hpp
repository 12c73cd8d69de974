#pragma once

#include "client/gfx/bitmap.hpp"
#include "common/math/vec2.hpp"

#include <array>
#include <functional>
#include <initializer_list>
#include <string_view>

namespace buckshot::gfx {

/// The row count of a sheet with sixteen facings. The western facings are mirrored, so they need no rows.
inline constexpr int sixteen_direction_rows = 9;

/// The placeholder magentas that `team_colored` replaces with a player's colour, highlight and shade.
inline constexpr std::array team_color_keys{Color::hex(0xFF00FF), Color::hex(0xFF80FF), Color::hex(0x800080)};

struct Recolor {
    Color from;
    Color to;
};

/// The sprites of one file in assets/sprites: a grid of square cells, each with its origin at its centre.
class SpriteSheet {
public:
    /// Throws RuntimeError if the image does not divide into `rows` rows of square cells.
    SpriteSheet(std::string_view name, int rows);

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }

    /// Both indices wrap around, so a random number or a frame count is a valid index.
    [[nodiscard]] const Bitmap& cell(std::size_t row, std::size_t column) const;
    /// The sprite that faces `direction`, in a sheet whose rows turn clockwise from north to south. Western
    /// facings are mirror images.
    [[nodiscard]] const Bitmap& facing(Vec2 direction, std::size_t column) const;

    [[nodiscard]] SpriteSheet recolored(std::initializer_list<Recolor> changes) const;
    /// A copy with the three colours of `keys` replaced by `color`, its highlight and its shade.
    [[nodiscard]] SpriteSheet team_colored(Color color,
                                           const std::array<Color, 3>& keys = team_color_keys) const;
    /// A copy with `tint` alpha-blended over its colours.
    [[nodiscard]] SpriteSheet tinted(Color tint) const;
    /// A copy with each sprite replaced by `change(sprite, direction)`. In a sheet of facings, `direction` is
    /// the way that the sprite faces.
    [[nodiscard]] SpriteSheet redrawn(const std::function<Bitmap(const Bitmap&, Vec2)>& change) const;

private:
    int rows_;
    int columns_ = 0;
    std::vector<Bitmap> cells_;        ///< Row by row, followed by mirrored copies in the same order.
    std::vector<float> facing_limits_; ///< The thresholds of `direction.y` between one row and the next.
};

} // namespace buckshot::gfx
