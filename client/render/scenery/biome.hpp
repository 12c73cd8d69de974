#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

inline constexpr Color no_color{.a = 0};
inline constexpr Color scenery_shadow{4, 16, 18, 70};

/// The appearance of a biome's floor. Counts are for the whole world.
struct Floor {
    std::array<Color, 2> checkers;
    int checker_side = 24;
    std::array<Color, 2> moss;
    int moss_clumps = 1100;
    int litter = 420;
    int patches = 0; ///< Drawn from the sheet `ground`.
};

/// Leaves, snow or spores.
struct Flakes {
    std::array<Color, 2> colors{};
    int in_view = 0; ///< Roughly how many are visible on a 16:9 screen.
    Vec2 velocity;   ///< In art pixels per second.
    Point size;      ///< The size of a flake seen face on.
};

/// A biome's atmospheric effects. The alpha of a colour sets that effect's strength.
struct WeatherDef {
    Color fog = no_color;
    Color shafts = no_color; ///< Shafts of sunlight or moonlight.
    Flakes flakes;
    bool canopy = false;
    bool fireflies = false;
};

/// How a run's world looks. None of it affects the simulation.
struct Biome {
    /// The folder of the biome's sheets, under assets/sprites. It must contain `tree`, `grass`, `litter`,
    /// `edge` and `beyond`, and whichever of `ground`, `roots` and `canopy` the biome uses.
    std::string_view folder;
    Floor floor;
    float trees = 1; ///< The fraction of the generated trees to keep, on open ground.
    float grass = 1;
    std::optional<Aabb> clearing;    ///< A lighter meadow with no trees, open only to the east.
    bool trees_fade_for_all = false; ///< For monsters with no red eyes to show through trees.
    WeatherDef weather;

    [[nodiscard]] std::string sheet(std::string_view name) const { return std::string(folder).append(name); }
};

/// The default biome, used by Classic and by every mode without its own.
extern const Biome night_forest;

/// Where there is terrain its layout decides, so that the picture and the collisions change together.
const Biome& biome_of(const View& view);

/// Whether the view has no terrain and is not waiting for any. Only then are there trees to walk through.
bool has_open_ground(const View& view);

} // namespace buckshot::render
