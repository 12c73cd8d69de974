#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

inline constexpr Color no_color{.a = 0};
inline constexpr Color scenery_shadow{4, 16, 18, 70};

/// What lies flat. Counts are for the whole world.
struct Floor {
    std::array<Color, 2> checkers;
    int checker_side = 24;
    std::array<Color, 2> moss;
    int moss_clumps = 1100;
    int litter = 420;
    int patches = 0;   ///< From the first column of the sheet `ground`.
    int features = 0;  ///< From its second, such as ponds. Nothing grows on them.
    bool road = false; ///< From west to east, past the place where the carriage stops.
    /// The colours of its ponds, which ripple round whoever wades in them.
    std::array<Color, 3> water{};
};

/// Leaves, snow or spores.
struct Flakes {
    std::array<Color, 2> colors{};
    int in_view = 0; ///< Of a 16:9 screen, roughly.
    Vec2 velocity;   ///< In art pixels a second.
    Point size;      ///< When one lies flat to the eye.
};

/// What hangs between the floor and the eye. The alpha of a colour is its strength.
struct WeatherDef {
    Color fog = no_color;
    Color shafts = no_color; ///< Of sunlight or moonlight.
    Flakes flakes;
    bool canopy = false;
    bool fireflies = false;
};

/// How a run's world looks. None of it touches the simulation.
struct Biome {
    /// Of its sheets, under assets/sprites. It needs `tree`, `grass` and `litter`, and those of `ground`,
    /// `road`, `landmark` and `canopy` that it makes use of.
    std::string_view folder;
    Floor floor;
    float trees = 1; ///< The share of the forest's that it keeps.
    float grass = 1;
    int landmarks = 0;            ///< These stand like trees.
    std::optional<Aabb> clearing; ///< A lighter meadow where nothing stands, open only to the east.
    bool thins_for_all = false;   ///< Its monsters have no red eyes to show through a tree.
    WeatherDef weather;

    [[nodiscard]] std::string sheet(std::string_view name) const { return std::string(folder).append(name); }
};

/// Classic's, and that of every mode that names no other.
extern const Biome night_forest;

const Biome& biome_of(const View& view);

} // namespace buckshot::render
