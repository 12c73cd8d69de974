#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {

/// Draws a landscape's Air. Its layers slide past at different rates, which gives the picture depth.
/// `strength` is from 0 to 1.
class Weather {
public:
    explicit Weather(const Biome& biome);

    /// Fog and light. They lie under all that stands, so they never dim a monster.
    void draw_low(Bitmap& target, RenderTime now, float strength) const;
    /// Flakes, fireflies, and boughs that keep to the edges of the frame and thin over whoever is there.
    void draw_high(Bitmap& target, const RenderContext& context, float strength) const;

private:
    void draw_fog(Bitmap& target, RenderTime now, float strength) const;
    void draw_shafts(Bitmap& target, RenderTime now, float strength) const;
    void draw_flakes(Bitmap& target, RenderTime now, float strength) const;
    void draw_canopy(Bitmap& target, const RenderContext& context, float strength) const;

    WeatherDef def_;
    std::vector<Bitmap> banks_; ///< Of fog.
    std::optional<SpriteSheet> canopy_art_;
};

} // namespace buckshot::render
