#pragma once

#include "client/render/core/render_context.hpp"

/// Every tremble, jitter and shudder goes through one of these, so that the shake setting can still it.
namespace buckshot::render {

/// A sine wave as large as the shake setting: between -1 and 1 at most.
inline float tremble(const RenderContext& context, RenderTime period, float phase = 0) {
    return context.options.shake * oscillate(context.now, period, phase);
}

/// The clock for frames that show something trembling. With shake at 0 it stands still.
inline RenderTime tremble_clock(const RenderContext& context) {
    return context.options.shake > 0 ? context.now : RenderTime{};
}

/// The clock for an entity's frames, which tremble during a windup.
inline RenderTime frame_clock(const EntityView& entity, const RenderContext& context) {
    return entity.appearance.pose == Pose::windup ? tremble_clock(context) : context.now;
}

} // namespace buckshot::render
