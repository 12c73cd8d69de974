#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/scenery/prop_placement.hpp"

namespace buckshot::render {

/// Draws the grass and the trees of one biome. The constructor loads their sheets.
class PropRenderer {
public:
    struct Tree : Plant {
        const SpriteSheet* art = nullptr;
        Point offset;           ///< From its position to the centre of its cells.
        std::size_t crown = 0;  ///< The lowest layer that is wide enough to hide someone.
        float thinning = 0;     ///< From 0 (opaque) to 1 (most transparent).
        bool hides_keg = false; ///< If so it stays see-through.

        [[nodiscard]] std::size_t layers() const { return static_cast<std::size_t>(art->columns()); }
        [[nodiscard]] const Bitmap& layer(std::size_t index) const { return art->cell(variety, index); }
        [[nodiscard]] bool hides(Vec2 position) const;
    };

    /// Without `open_ground` there are no trees until `plant_on_trunks` is called.
    PropRenderer(const Biome& biome, Seed seed, bool open_ground = true);
    PropRenderer(const PropRenderer&) = delete;
    PropRenderer& operator=(const PropRenderer&) = delete;

    /// Puts a tree on each trunk and nowhere else.
    void plant_on_trunks(const Terrain& terrain);
    /// Keeps the grass to plain ground.
    void trim_grass(const Terrain& terrain);
    /// Fades the trees that hide a player, a boss, an ally or a part of an objective.
    void update(const View& view, Seconds elapsed);

    void paint_tree_shadows(Bitmap& floor) const;
    void draw_grass(Bitmap& target, RenderTime now) const;

    [[nodiscard]] const std::vector<Tree>& trees() const { return trees_; }
    void draw_tree(Bitmap& target, std::size_t index, const RenderContext& context) const;

private:
    Tree& plant(const Plant& plant, Point offset);

    const Biome* biome_;
    SpriteSheet tree_art_;
    SpriteSheet dim_tree_art_; ///< For high contrast.
    SpriteSheet grass_art_;
    std::optional<SpriteSheet> roots_art_; ///< Only where trees are solid. They fill a tile.
    bool eyes_show_ = true;                ///< Whether monsters' eyes show through trees.
    std::vector<Tree> trees_;
    std::vector<Plant> sown_grass_; ///< Including the tufts that terrain covers.
    std::vector<Plant> grass_;
};

} // namespace buckshot::render
