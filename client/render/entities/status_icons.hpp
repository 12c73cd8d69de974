#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

inline constexpr Color straggler_color = Color::hex(0xFFD040);

/// The signs that any monster may carry, whoever draws it: flames, frost, a straggler's arrow, and an
/// exclamation mark while it winds up.
class MonsterMarks : public Painter {
public:
    void draw_ground(Bitmap& frame, const Moment& moment) const override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;

private:
    /// The rows of the sheet.
    enum class Sign : std::uint8_t { warning, flame, frost, arrow, count };

    [[nodiscard]] const Bitmap& sprite(Sign sign, SceneTime now, float phase) const;
    /// Scatters as many over it as its size calls for.
    void cover(Bitmap& frame, Sign sign, const MonsterView& monster, SceneTime now) const;

    Sheet art_{"mark", static_cast<int>(Sign::count)};
};

} // namespace buckshot::render
