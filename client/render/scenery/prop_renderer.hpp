#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/scenery/prop_placement.hpp"
#include "client/render/scenery/world_edge.hpp"

namespace buckshot::render {

/// Draws the floor, grass, trees and landmarks of one biome. The constructor loads their sheets.
class PropRenderer {
public:
    /// A tree or a landmark. A landmark is a tree with only a trunk layer.
    struct Tree : Plant {
        const SpriteSheet* art = nullptr;
        const SpriteSheet* dim_art = nullptr; ///< For high contrast.
        std::size_t crown = 0;                ///< The lowest layer that is wide enough to hide someone.
        float thinning = 0;                   ///< From 0 (opaque) to 1 (most transparent).

        [[nodiscard]] std::size_t layers() const { return static_cast<std::size_t>(art->columns()); }
        [[nodiscard]] const Bitmap& layer(std::size_t index) const { return art->cell(variety, index); }
        [[nodiscard]] bool hides(Vec2 position) const;
    };

    PropRenderer(const Biome& biome, Seed seed);
    PropRenderer(const PropRenderer&) = delete;
    PropRenderer& operator=(const PropRenderer&) = delete;

    /// Fades the trees that hide a player, a boss or an ally.
    void update(const View& view, Seconds elapsed);

    /// Covers all of `target`.
    void draw_floor(Bitmap& target) const;
    void draw_grass(Bitmap& target, RenderTime now) const;
    /// Draws ripples around the feet of anything that stands in a pond.
    void draw_ripples(Bitmap& target, const RenderContext& context) const;

    [[nodiscard]] const std::vector<Tree>& trees() const { return trees_; }
    void draw_tree(Bitmap& target, std::size_t index, const RenderContext& context) const;

private:
    /// Adds a tree, and paints its shadow on the floor.
    void plant(const Plant& plant, const SpriteSheet& art, const SpriteSheet& dim_art);

    std::array<Color, 3> water_;
    SpriteSheet tree_art_;
    SpriteSheet dim_tree_art_;
    SpriteSheet grass_art_;
    std::optional<SpriteSheet> landmark_art_;
    std::optional<SpriteSheet> dim_landmark_art_;
    WorldEdge edge_;
    bool trees_fade_for_all_;
    bool eyes_show_ = true; ///< Whether monsters' eyes show through trees.
    std::vector<Tree> trees_;
    std::vector<Plant> grass_;
    Bitmap floor_; ///< The whole world's floor, with all static decorations painted in.
};

} // namespace buckshot::render
