#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/using_gfx.hpp"

#include <optional>

namespace buckshot::render {

/// The settings in an entity sheet's layout line, such as `/* layout: facings=1 warning=2 */`. Omitted
/// settings default to a spider's. docs/contributors/art.md lists the keys.
struct SheetMetadata {
    /// What selects the row: the entity's facing, variant or id.
    enum class Rows : std::uint8_t { facings, variants, shapes };
    enum class Layer : std::uint8_t { standing, floor, air };
    enum class SpawnAnimation : std::uint8_t { burrow, thread, swoop, gather, shadow, open, toss, none };
    /// The indicator shown during a windup, of where the entity is about to move or attack.
    enum class Telegraph : std::uint8_t { none, line, landing, burst, lunge };
    /// How the entity's variant selects its colour.
    enum class Tint : std::uint8_t { none, speed, hue };

    Rows rows_by = Rows::facings;
    int rows = sixteen_direction_rows;
    /// These frames take the sheet's last columns, in this order.
    int windup_frames = 0;
    int attacking_frames = 0;
    int waiting_frames = 0; ///< Shown in variant 1, in which the entity lies in wait.
    /// The duration of the idle loop. If empty, the distance walked drives the idle frames.
    std::optional<RenderTime> period;
    int hover = 0;         ///< How many pixels the sprite floats above the entity's position.
    bool unseen = false;   ///< Invisible except when hit.
    bool unhidden = false; ///< Shows through whatever stands in front of it.
    Layer layer = Layer::standing;
    int landed = 0; ///< If not 0, the variant that is drawn in the floor layer instead.
    SpawnAnimation spawn_animation = SpawnAnimation::burrow;
    Telegraph telegraph = Telegraph::none;
    Tint tint = Tint::none;
    /// The sheet colours that are replaced by the tint, its highlight and its shade.
    std::array<Color, 3> tinted{};
    std::optional<Color> gore;
    std::optional<Color> blast; ///< The colour of the entity's explosion, if not that of fire.

    [[nodiscard]] Layer layer_of(int variant) const {
        return landed > 0 && variant == landed ? Layer::floor : layer;
    }
};

/// Parses the text of an XPM file. Throws a RuntimeError that names the sheet and the invalid setting.
SheetMetadata read_sheet_metadata(std::string_view name, std::string_view xpm);

} // namespace buckshot::render
