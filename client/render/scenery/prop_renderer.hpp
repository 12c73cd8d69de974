#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/scenery/prop_placement.hpp"

namespace buckshot::render {

/// The floor, grass, trees and landmarks of one landscape. Making it loads their sheets.
class Woods {
public:
    /// Or a landmark, which is a tree with nothing but a trunk.
    struct Tree : Plant {
        const Sheet* art = nullptr;
        std::size_t crown = 0; ///< The lowest layer that is wide enough to hide someone.
        float thinning = 0;    ///< 0 to 1.

        [[nodiscard]] std::size_t layers() const { return static_cast<std::size_t>(art->columns()); }
        [[nodiscard]] const Bitmap& layer(std::size_t index) const { return art->cell(variety, index); }
        [[nodiscard]] bool hides(Vec2 place) const;
    };

    Woods(const Landscape& landscape, Seed seed);
    Woods(const Woods&) = delete;
    Woods& operator=(const Woods&) = delete;

    /// Thins the trees that hide a player, a boss or an ally.
    void update(const View& view, Seconds elapsed);

    /// Covers all of `frame`.
    void draw_floor(Bitmap& frame) const;
    void draw_grass(Bitmap& frame, SceneTime now) const;
    /// Round the feet of whoever is in a pond.
    void draw_ripples(Bitmap& frame, const Moment& moment) const;

    [[nodiscard]] const std::vector<Tree>& trees() const { return trees_; }
    void draw_tree(Bitmap& frame, std::size_t index, SceneTime now) const;

private:
    /// Also paints its shadow.
    void plant(const Plant& plant, const Sheet& art);

    std::array<Color, 3> water_;
    Sheet tree_art_;
    Sheet grass_art_;
    std::optional<Sheet> landmark_art_;
    bool thins_for_all_;
    bool eyes_show_ = true; ///< Through the trees.
    std::vector<Tree> trees_;
    std::vector<Plant> grass_;
    Bitmap floor_; ///< All of it, with everything on it that never moves.
};

} // namespace buckshot::render
