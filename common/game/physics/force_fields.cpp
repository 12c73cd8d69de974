#include "common/game/physics/force_fields.hpp"

#include "common/math/noise.hpp"

namespace buckshot {
namespace {

/// Within this a pull slackens, so that nothing trembles at its centre.
constexpr float eye_radius = 12;
constexpr float eddy_size = 420;
constexpr float eddy_ticks = to_ticks(2500ms);

Vec2 force_of(const Field& field, Ticks age, Vec2 position) {
    const Vec2 offset = field.centre() - position;
    const float gap = length(offset);
    const float depth = 1 - gap / static_cast<float>(field.reach);
    if (depth <= 0) {
        return {};
    }
    const Vec2 inward = offset / std::max(gap, eye_radius);
    const auto time = static_cast<float>(age);
    switch (field.kind) {
    case FieldKind::pull: return inward * depth;
    case FieldKind::ripple:
        return inward * std::max(1 - std::abs(gap - field.ring_radius(time)) / Field::ripple_width, 0.0F);
    case FieldKind::turbulence:
        return limited({noise(1, time / eddy_ticks + position.y / eddy_size),
                        noise(2, time / eddy_ticks + position.x / eddy_size)},
                       1);
    default: return {};
    }
}

} // namespace

Vec2 Surroundings::pull_at(Vec2 position) const {
    Vec2 sum;
    for (const Field& field : fields) {
        if (field.kind != FieldKind::web && field.in_force(lag)) {
            sum += force_of(field, field.age - lag, position) * static_cast<float>(field.strength);
        }
    }
    return sum;
}

float Surroundings::footing_at(Vec2 position) const {
    int percent = 100;
    for (const Field& field : fields) {
        if (field.kind == FieldKind::web && field.in_force(lag) &&
            distance(field.centre(), position) < static_cast<float>(field.reach)) {
            percent = std::min(percent, field.strength);
        }
    }
    return static_cast<float>(percent) / 100;
}

} // namespace buckshot
