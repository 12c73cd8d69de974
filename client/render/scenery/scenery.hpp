#pragma once

#include "client/render/core/render_context.hpp"
#include "client/render/scenery/prop_renderer.hpp"
#include "client/render/scenery/weather.hpp"

namespace buckshot::render {

/// Draws the current biome. When the biome changes during a run, the new one spreads out from the player in a
/// circle, and the old one is then freed.
class Scenery {
public:
    static constexpr RenderTime change_time = 2400ms;

    void update(const RenderContext& context, Seconds elapsed);

    /// Covers all of `target`.
    void draw_floor(Bitmap& target, RenderTime now);
    /// Draws grass, ripples, fog and shafts of light.
    void draw_undergrowth(Bitmap& target, const RenderContext& context) const;
    /// The positions of the trees and landmarks.
    [[nodiscard]] std::span<const Vec2> trees() const { return trees_; }
    void draw_tree(Bitmap& target, std::size_t index, const RenderContext& context) const;
    /// Draws flakes, fireflies and boughs, except in high contrast.
    void draw_air(Bitmap& target, const RenderContext& context) const;

private:
    struct BiomeRenderer {
        BiomeRenderer(const Biome& source, Seed seed)
            : biome(&source), props(source, seed), weather(source) {}

        const Biome* biome;
        PropRenderer props;
        Weather weather;
    };

    void list_trees();
    /// The radius to which the new biome has spread, in art pixels.
    [[nodiscard]] int spread_radius() const;

    std::uint32_t run_ = 0;
    Seed seed_ = 0;
    std::unique_ptr<BiomeRenderer> current_;
    std::unique_ptr<BiomeRenderer> previous_; ///< Set only during a biome change.
    RenderTime change_began_ = long_ago;
    float change_progress_ = 1; ///< 0 to 1.
    Vec2 origin_;               ///< The centre from which the new biome spreads.
    float farthest_spread_ = 0; ///< In art pixels.
    std::vector<Vec2> trees_;   ///< The current biome's trees, then the previous biome's.
    Bitmap new_floor_;
};

} // namespace buckshot::render
