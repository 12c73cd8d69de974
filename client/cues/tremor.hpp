#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// How hard this frame's events shake the ground at `position`, from 0 to 1. The camera and the gamepad both
/// go by it. Stamps and mortar shells count only if they are `owner`'s, since teammates' would shake it all
/// the time.
inline float tremor_at(const View& view, Vec2 position, PlayerId owner) {
    constexpr float felt_within = 800;
    const auto force_of = [owner](const Event& event) {
        constexpr float radius_of_full_force = 220;
        switch (event.kind) {
        case EventKind::explosion:
            return std::min(static_cast<float>(event.number) / radius_of_full_force, 1.0F);
        case EventKind::arena: return 1.0F;
        case EventKind::slam: return 0.5F;
        case EventKind::lightning: return 0.4F;
        case EventKind::stamp: return event.player == owner ? 0.55F : 0.0F;
        case EventKind::shell_burst: return event.player == owner ? 0.35F : 0.0F;
        default: return 0.0F;
        }
    };
    float strongest = 0;
    for (const Event& event : view.events) {
        if (const float force = force_of(event); force > strongest) {
            strongest = std::max(strongest, force * (1 - distance(event.position, position) / felt_within));
        }
    }
    return strongest;
}

} // namespace buckshot
