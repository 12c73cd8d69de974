#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/using_gfx.hpp"

#include <optional>

namespace buckshot::render {

/// What a monster's sheet says of itself, in a line such as `/* layout: facings=1 warning=2 */`.
/// Whatever it leaves out is as for a spider. docs/art.md lists the keys.
struct SheetMetadata {
    /// What chooses the row.
    enum class Rows : std::uint8_t { facings, variants, shapes };
    enum class Layer : std::uint8_t { standing, floor, air };
    enum class SpawnAnimation : std::uint8_t { burrow, thread, swoop, gather, shadow, open, toss, none };
    /// What shows, during a warning, where it is about to go or strike.
    enum class Telegraph : std::uint8_t { none, line, landing, burst };
    /// What its variant says of its colour.
    enum class Tint : std::uint8_t { none, speed, hue };

    Rows rows_by = Rows::facings;
    int rows = sixteen_direction_rows;
    /// The last columns are for these poses, in this order.
    int windup_frames = 0;
    int attacking_frames = 0;
    /// Of one round of its idle frames. Without one they follow its steps.
    std::optional<RenderTime> period;
    int hover = 0;         ///< How many pixels it floats above its place.
    bool unseen = false;   ///< Except as it is hit.
    bool unhidden = false; ///< It shows through whatever stands in front of it.
    Layer layer = Layer::standing;
    int landed = 0; ///< If not 0, the variant in which it lies on the floor instead.
    SpawnAnimation spawn_animation = SpawnAnimation::burrow;
    Telegraph telegraph = Telegraph::none;
    Tint tint = Tint::none;
    /// The colours that become its tint, the tint's highlight and its shade.
    std::array<Color, 3> tinted{};
    std::optional<Color> gore;
    std::optional<Color> blast; ///< Of a burst that is not fire.

    [[nodiscard]] Layer layer_of(int variant) const {
        return landed > 0 && variant == landed ? Layer::floor : layer;
    }
};

/// From the text of an XPM file. Throws a Failure that names the sheet and the setting that is wrong.
SheetMetadata read_sheet_metadata(std::string_view name, std::string_view xpm);

} // namespace buckshot::render
