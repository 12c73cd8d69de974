#pragma once

#include "client/ui/gui.hpp"

#include <array>

namespace buckshot::app {

/// A canvas size, and 44 CSS pixels in its art pixels.
struct PhoneShape {
    gfx::Point size;
    int min_target = 0;

    [[nodiscard]] std::string name() const {
        return std::to_string(size.x) + "x" + std::to_string(size.y) + (min_target == 0 ? "-desktop" : "");
    }
};

inline constexpr auto phone_shapes = std::to_array<PhoneShape>({
    {{270, 480}, 33},
    {{480, 270}, 33},
    {{292, 498}, 33},
    {{498, 292}, 33},
    {{292, 633}, 30},
    {{633, 292}, 30},
    {{375, 553}, 44},
    {{553, 375}, 44},
    {{375, 667}, 44},
    {{667, 375}, 44},
    {{750, 300}, 44},
    {{410, 590}, 22},
    {{590, 410}, 22},
    {{270, 480}, 0},
});

/// The ways in which the last frame is unfit for a phone, one to a line. Every widget must be as large as the
/// minimum target, overlap no other, and be on the screen or within reach of scrolling. No text may be cut
/// short or overprinted.
std::string layout_faults(const ui::Gui& gui);

} // namespace buckshot::app
