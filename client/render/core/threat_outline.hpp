#pragma once

#include "client/gfx/outline.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/render_context.hpp"
#include "common/game/defs/entity_defs.hpp"

namespace buckshot::render {

/// Whether high contrast outlines this entity. Shots are left out, because they always have an outline.
inline bool has_threat_outline(const EntityView& entity, const RenderContext& context) {
    const EntityDef& entity_def = def(entity.type);
    return context.options.high_contrast && entity_def.hostile &&
           entity_def.entity_class != EntityClass::projectile && entity.appearance.pose != Pose::fading &&
           entity.appearance.pose != Pose::hexed;
}

/// Outlines `sprite` if `has_threat_outline`. It traces the outline afresh, so it is not for crowds.
inline void draw_threat_outline(Bitmap& target, const Bitmap& sprite, Point at, const EntityView& entity,
                                const RenderContext& context) {
    if (has_threat_outline(entity, context)) {
        target.draw(outline_of(sprite, threat_outline), at);
    }
}

} // namespace buckshot::render
