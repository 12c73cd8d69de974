#pragma once

#include "client/render/moment.hpp"
#include "client/render/sheet.hpp"
#include "common/game/forest.hpp"

namespace buckshot::render {

inline constexpr std::array checker_colors{Color::hex(0x2B5533), Color::hex(0x28502F)};

/// The scenery: floor, grass and trees.
class Woods {
public:
    Woods();

    /// Lays out the forest anew if the seed has changed, and thins the canopies that hide a player.
    void update(const Moment& moment, Seconds elapsed);

    /// Covers all of `frame`.
    void draw_floor(Bitmap& frame) const;
    void draw_grass(Bitmap& frame, SceneTime now) const;

    [[nodiscard]] const std::vector<Plant>& trees() const { return forest_.trees; }
    void draw_tree(Bitmap& frame, std::size_t index, SceneTime now) const;

private:
    void paint_floor(Seed seed);
    [[nodiscard]] bool hides(const Plant& tree, Vec2 player) const;

    Sheet tree_art_;
    Sheet grass_art_;
    Sheet litter_art_;
    bool eyes_show_ = true; ///< Through the trees.
    std::optional<Seed> seed_;
    Forest forest_;
    std::vector<float> thinning_; ///< Of each tree, 0 to 1.
    Bitmap floor_;                ///< All of it, with everything on it that never moves.
};

} // namespace buckshot::render
