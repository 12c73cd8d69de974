#pragma once

#include "client/render/core/render_context.hpp"
#include "client/render/scenery/landscape.hpp"

namespace buckshot::render {

/// Draws the current biome and its terrain. When the biome changes during a run, the new one spreads out in a
/// circle round each player whom the screen follows, and the old one is then freed.
class Scenery {
public:
    static constexpr RenderTime change_time = 2400ms;

    void update(const RenderContext& context, Seconds elapsed);

    /// Covers all of `target`.
    void draw_floor(Bitmap& target, RenderTime now);
    /// Draws grass, ripples, fog and shafts of light.
    void draw_undergrowth(Bitmap& target, const RenderContext& context) const;
    /// Draws walls, hedges, gas and the like, which go under everything that stands.
    void draw_low_tiles(Bitmap& target, const RenderContext& context) const;
    /// The positions of the trees, and of the tiles that are drawn in depth order.
    [[nodiscard]] std::span<const Vec2> standing() const { return positions_; }
    void draw_standing(Bitmap& target, std::size_t index, const RenderContext& context) const;
    /// Draws flakes, fireflies and boughs, except in high contrast.
    void draw_air(Bitmap& target, const RenderContext& context) const;

private:
    struct Standing {
        const Landscape* landscape = nullptr;
        std::optional<std::size_t> tree; ///< Its index. Empty for a tile.
    };

    void list_standing();
    /// The radius to which the new biome has spread, in art pixels.
    [[nodiscard]] int spread_radius() const;
    [[nodiscard]] const Landscape& landscape_at(Vec2 position) const;

    std::uint32_t run_ = 0;
    Seed seed_ = 0;
    std::unique_ptr<Landscape> current_;
    std::unique_ptr<Landscape> previous_; ///< Set only during a biome change.
    RenderTime change_began_ = long_ago;
    float change_progress_ = 1; ///< 0 to 1.
    std::vector<Vec2> origins_; ///< The centres from which the new biome spreads.
    std::vector<Standing> standing_;
    std::vector<Vec2> positions_; ///< Of each of `standing_`.
    Bitmap new_floor_;
};

} // namespace buckshot::render
