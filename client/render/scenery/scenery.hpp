#pragma once

#include "client/render/core/render_context.hpp"
#include "client/render/scenery/prop_renderer.hpp"
#include "client/render/scenery/weather.hpp"

namespace buckshot::render {

/// The landscape that the view calls for. When that changes within a run, the new one spreads out from
/// the player in a ring, and the old one is then let go.
class Scenery {
public:
    static constexpr RenderTime change_time = 2400ms;

    void update(const RenderContext& context, Seconds elapsed);

    /// Covers all of `target`.
    void draw_floor(Bitmap& target, RenderTime now);
    /// Grass, ripples, fog and shafts of light.
    void draw_undergrowth(Bitmap& target, const RenderContext& context) const;
    /// Where the trees and landmarks stand.
    [[nodiscard]] std::span<const Vec2> trees() const { return trees_; }
    void draw_tree(Bitmap& target, std::size_t index, RenderTime now) const;
    void draw_air(Bitmap& target, const RenderContext& context) const;

private:
    struct BiomeRenderer {
        BiomeRenderer(const Biome& of, Seed seed) : biome(&of), props(of, seed), weather(of) {}

        const Biome* biome;
        PropRenderer props;
        Weather weather;
    };

    void list_trees();
    /// How far the new landscape has spread, in art pixels.
    [[nodiscard]] int front() const;

    std::uint32_t run_ = 0;
    Seed seed_ = 0;
    std::unique_ptr<BiomeRenderer> current_;
    std::unique_ptr<BiomeRenderer> previous_; ///< Only during a change.
    RenderTime change_began_ = long_ago;
    float changed_ = 1;       ///< 0 to 1.
    Vec2 origin_;             ///< Of the change.
    std::vector<Vec2> trees_; ///< The present's, and then the former's.
    Bitmap new_floor_;
};

} // namespace buckshot::render
