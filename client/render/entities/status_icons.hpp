#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

inline constexpr Color straggler_color = Color::hex(0xFFD040);

/// Draws the status icons that any entity may have, whichever layer draws it: flames, frost, the stars of
/// a daze, a hex's heart, a straggler's arrow, and an exclamation mark during a windup.
class StatusIconLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    /// The rows of the sheet.
    enum class Sign : std::uint8_t { windup, flame, frost, arrow, count };

    [[nodiscard]] const Bitmap& sprite(Sign sign, RenderTime now, float phase) const;
    /// Scatters copies of `sign` over the entity, more for a larger one.
    void scatter_icons(Bitmap& target, Sign sign, const EntityView& entity, RenderTime now) const;
    /// Draws stars that circle over the entity.
    void draw_daze(Bitmap& target, const EntityView& entity, RenderTime now) const;
    void draw_afflictions(Bitmap& target, const EntityView& entity, RenderTime now) const;

    SpriteSheet art_{"mark", static_cast<int>(Sign::count)};
    SpriteSheet daze_art_{"daze", 1};
    SpriteSheet heart_art_{"builds/charm", 1};
};

} // namespace buckshot::render
