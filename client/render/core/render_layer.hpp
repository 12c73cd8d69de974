#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/gfx/text/font.hpp"
#include "client/render/core/render_context.hpp"

#include <memory>

namespace buckshot::render {

class EntityRenderer;
struct Gore;

/// Draws one feature of the world. WorldRenderer calls every layer in each pass, in the order that the draw
/// functions are declared here. A layer overrides only the passes that it needs.
class RenderLayer {
public:
    RenderLayer() = default;
    RenderLayer(const RenderLayer&) = delete;
    RenderLayer(RenderLayer&&) = delete;
    RenderLayer& operator=(const RenderLayer&) = delete;
    RenderLayer& operator=(RenderLayer&&) = delete;
    virtual ~RenderLayer() = default;

    /// Whether this layer draws entities of this type instead of EntityRenderer. Queried once, at start-up.
    [[nodiscard]] virtual bool draws_type(EntityType /*type*/) const { return false; }
    /// The hit and death effects of the entities that this layer draws. Null selects a spider's.
    [[nodiscard]] virtual const Gore* gore() const { return nullptr; }

    /// Called once, at start-up, for a layer that uses the sprites of entities that it does not draw.
    virtual void attach(const EntityRenderer& /*entity_renderer*/) {}

    /// Resets the layer for a new run.
    virtual void clear() {}
    virtual void update(const RenderContext& /*context*/, Seconds /*elapsed*/) {}

    /// Draws the shadow, or anything else under the grass, of an entity that `draws_type` accepts.
    virtual void draw_beneath(Bitmap& /*target*/, const EntityView& /*entity*/,
                              const RenderContext& /*context*/) const {}
    /// Draws over the grass and splats, and under everything that stands.
    virtual void draw_ground(Bitmap& /*target*/, const RenderContext& /*context*/) const {}
    /// Draws an entity that `draws_type` accepts, in depth order. Also called briefly after its death.
    virtual void draw_entity(Bitmap& /*target*/, const EntityView& /*entity*/,
                             const RenderContext& /*context*/) const {}
    /// The positions of this layer's standing scenery, if it has any.
    [[nodiscard]] virtual std::span<const Vec2> props() const { return {}; }
    /// Draws one of `props()`, in depth order (north to south).
    virtual void draw_prop(Bitmap& /*target*/, std::size_t /*index*/,
                           const RenderContext& /*context*/) const {}
    /// Draws over the vignette, and under particles and pellets.
    virtual void draw_air(Bitmap& /*target*/, const RenderContext& /*context*/) const {}
    /// Draws over the whole world except the followed players, who are composited afterwards.
    virtual void draw_last(Bitmap& /*target*/, const RenderContext& /*context*/) const {}
    /// The area that `draw_counter` needs, relative to its `at`. Empty if it has nothing to draw in this run.
    [[nodiscard]] virtual std::optional<Rect> counter_area(const Font& /*font*/,
                                                           const RenderContext& /*context*/) const {
        return std::nullopt;
    }
    /// Draws a mode's own HUD counter, from `at` down. Called only if it has an area.
    virtual void draw_counter(Canvas& /*canvas*/, const Font& /*font*/, Point /*at*/,
                              const RenderContext& /*context*/) const {}
};

using RenderLayers = std::vector<std::unique_ptr<RenderLayer>>;

/// Creates all the layers. Within a pass, later layers draw over earlier ones.
RenderLayers make_layers();

} // namespace buckshot::render
