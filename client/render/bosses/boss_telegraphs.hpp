#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

/// Telegraphs and other drawing shared by all bosses and boss parts.
namespace buckshot::render::bosses {

/// Draws an entity's sprite, tinted white when it is hit and dithered while it spawns or fades. High contrast
/// outlines it.
void draw_entity_sprite(Bitmap& target, const Bitmap& sprite, Point at, const EntityView& entity,
                        const RenderContext& context);
void draw_shadow(Bitmap& target, Point centre, int radius);

/// Draws gold corner brackets around something that can be damaged.
void draw_target_brackets(Bitmap& target, Point centre, Point radii, RenderTime now);
/// Draws a ring of spikes that close in on an entity that is winding up an attack.
void draw_windup(Bitmap& target, Point centre, int radius, Seconds pose_age);
/// Draws moving chevrons in the direction in which an entity is about to attack.
void draw_aim(Bitmap& target, const EntityView& entity, RenderTime now);

} // namespace buckshot::render::bosses
