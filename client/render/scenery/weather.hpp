#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {

/// Draws a biome's WeatherDef. Its layers scroll at different rates (parallax) to give depth. `strength` is
/// from 0 to 1.
class Weather {
public:
    explicit Weather(const Biome& biome);

    /// Draws fog and light shafts. They go under everything that stands, so they never dim an entity.
    void draw_low(Bitmap& target, RenderTime now, float strength) const;
    /// Draws flakes, fireflies and canopy branches. Branches appear only at the edges of the frame, and fade
    /// when a player or entity is under them.
    void draw_high(Bitmap& target, const RenderContext& context, float strength) const;

private:
    void draw_fog(Bitmap& target, RenderTime now, float strength) const;
    void draw_shafts(Bitmap& target, RenderTime now, float strength) const;
    void draw_flakes(Bitmap& target, RenderTime now, float strength) const;
    void draw_canopy(Bitmap& target, const RenderContext& context, float strength) const;

    WeatherDef def_;
    std::vector<Bitmap> fog_banks_;
    std::optional<SpriteSheet> canopy_art_;
};

} // namespace buckshot::render
