#pragma once

#include "client/render/scenery/prop_renderer.hpp"
#include "client/render/scenery/weather.hpp"
#include "client/render/scenery/world_edge.hpp"
#include "client/render/terrain/terrain_renderer.hpp"

namespace buckshot::render {

/// Everything that is loaded and painted for one biome, and the level in it if there is one.
class Landscape {
public:
    explicit Landscape(const View& view);
    Landscape(const Landscape&) = delete;
    Landscape& operator=(const Landscape&) = delete;

    /// Whether this can draw `view`.
    [[nodiscard]] bool can_draw(const View& view) const;
    /// Catches up with the terrain of a view that it can draw. Returns whether any tile has become another.
    bool sync_terrain(const RenderContext& context);
    /// Covers all of `target`.
    void draw_floor(Bitmap& target);

    const Biome* biome;
    PropRenderer props;
    Weather weather;
    /// Null on open ground, and until the terrain has arrived.
    std::unique_ptr<TerrainRenderer> level;

private:
    Seed seed_;
    bool open_ground_;
    WorldEdge edge_;
    Bitmap floor_; ///< The whole world's floor, with all static decorations painted in.
};

} // namespace buckshot::render
