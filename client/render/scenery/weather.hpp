#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {

/// Draws a landscape's Air. Its layers slide past at different rates, which gives the picture depth.
/// `strength` is from 0 to 1.
class Weather {
public:
    explicit Weather(const Landscape& landscape);

    /// Fog and light. They lie under all that stands, so they never dim a monster.
    void draw_low(Bitmap& frame, SceneTime now, float strength) const;
    /// Flakes, fireflies, and boughs that keep to the edges of the frame and thin over whoever is there.
    void draw_high(Bitmap& frame, const Moment& moment, float strength) const;

private:
    void draw_fog(Bitmap& frame, SceneTime now, float strength) const;
    void draw_shafts(Bitmap& frame, SceneTime now, float strength) const;
    void draw_flakes(Bitmap& frame, SceneTime now, float strength) const;
    void draw_canopy(Bitmap& frame, const Moment& moment, float strength) const;

    Air air_;
    std::vector<Bitmap> banks_; ///< Of fog.
    std::optional<Sheet> canopy_art_;
};

} // namespace buckshot::render
