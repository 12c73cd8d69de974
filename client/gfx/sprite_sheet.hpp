#pragma once

#include "client/gfx/bitmap.hpp"
#include "common/math/vec2.hpp"

#include <array>
#include <initializer_list>
#include <string_view>

namespace buckshot::gfx {

/// The rows of a sheet that turns through sixteen directions.
inline constexpr int sixteen_direction_rows = 9;

/// The magentas that stand for a player's colour, its highlight and its shade.
inline constexpr std::array team_color_keys{Color::hex(0xFF00FF), Color::hex(0xFF80FF), Color::hex(0x800080)};

struct Recolor {
    Color from;
    Color to;
};

/// The sprites of one file in assets/sprites: a table of square cells, each drawn about its centre.
class SpriteSheet {
public:
    /// Throws a Failure if the picture does not divide into `rows` rows of squares.
    SpriteSheet(std::string_view name, int rows);

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }

    /// Both numbers wrap round, so random bits or a frame count will do.
    [[nodiscard]] const Bitmap& cell(std::size_t row, std::size_t column) const;
    /// For a sheet whose rows turn clockwise from north to south. It faces west by their mirror images.
    [[nodiscard]] const Bitmap& facing(Vec2 direction, std::size_t column) const;

    [[nodiscard]] SpriteSheet recolored(std::initializer_list<Recolor> changes) const;
    /// With the three colours of `keys` made `color`, its highlight and its shade.
    [[nodiscard]] SpriteSheet team_colored(Color color,
                                           const std::array<Color, 3>& keys = team_color_keys) const;
    /// With `tint` laid over its colours, by its alpha.
    [[nodiscard]] SpriteSheet tinted(Color tint) const;

private:
    int rows_;
    int columns_ = 0;
    std::vector<Bitmap> cells_;        ///< Row by row, and then all again mirrored.
    std::vector<float> facing_limits_; ///< How far south a direction may point before each next row.
};

} // namespace buckshot::gfx
