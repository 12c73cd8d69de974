#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// Whether a force field is a storm's wind, which is centred on the world's corner as no other field is.
constexpr bool is_wind(const ForceField& force_field) {
    return force_field.kind == ForceFieldKind::turbulence && force_field.x == 0 && force_field.y == 0;
}

} // namespace buckshot
