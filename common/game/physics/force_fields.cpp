#include "common/game/physics/force_fields.hpp"

#include "common/math/noise.hpp"

#include <algorithm>

namespace buckshot {
namespace {

/// A pull weakens inside this radius, so that objects do not jitter at its centre.
constexpr float softening_radius = 12;
constexpr float eddy_size = 420;
constexpr float eddy_ticks = to_ticks(2500ms);

Vec2 force_of(const ForceField& force_field, Ticks age, Vec2 position) {
    const Vec2 offset = force_field.centre() - position;
    const float dist = length(offset);
    const float falloff = 1 - dist / static_cast<float>(force_field.radius);
    if (falloff <= 0) {
        return {};
    }
    const Vec2 inward = offset / std::max(dist, softening_radius);
    const auto time = static_cast<float>(age);
    switch (force_field.kind) {
    case ForceFieldKind::pull: return inward * falloff;
    case ForceFieldKind::ripple:
        return inward *
               std::max(1 - std::abs(dist - force_field.ring_radius(time)) / ForceField::ripple_width, 0.0F);
    case ForceFieldKind::turbulence:
        return clamp_length({noise(1, time / eddy_ticks + position.y / eddy_size),
                             noise(2, time / eddy_ticks + position.x / eddy_size)},
                            1);
    case ForceFieldKind::burst:
        return inward *
               (-std::min(2 * falloff, 1.0F) * (1 - time / static_cast<float>(force_field.lifetime)));
    default: return {};
    }
}

} // namespace

Vec2 MoveEnvironment::force_at(Vec2 position) const {
    Vec2 sum;
    for (const ForceField& force_field : force_fields) {
        if (force_field.kind != ForceFieldKind::web && force_field.is_active(lag)) {
            sum += force_of(force_field, force_field.age - lag, position) *
                   static_cast<float>(force_field.strength);
        }
    }
    return sum;
}

float MoveEnvironment::slow_factor_at(Vec2 position) const {
    int percent = 100;
    for (const ForceField& force_field : force_fields) {
        if (force_field.kind == ForceFieldKind::web && force_field.is_active(lag) &&
            distance(force_field.centre(), position) < static_cast<float>(force_field.radius)) {
            percent = std::min(percent, force_field.strength);
        }
    }
    return static_cast<float>(percent) / 100 * terrain.speed_scale_at(position);
}

bool MoveEnvironment::has_rally_at(Vec2 position) const {
    return std::ranges::any_of(force_fields, [&](const ForceField& force_field) {
        return force_field.kind == ForceFieldKind::rally && force_field.is_active(lag) &&
               distance(force_field.centre(), position) < static_cast<float>(force_field.radius);
    });
}

} // namespace buckshot
