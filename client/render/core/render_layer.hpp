#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/gfx/font.hpp"
#include "client/render/core/render_context.hpp"

#include <memory>

namespace buckshot::render {

struct Gore;

/// One part of the world's picture. The stage calls each painter at every pass, in the order of these
/// functions, and a painter overrides the passes that it has something to add to.
class RenderLayer {
public:
    RenderLayer() = default;
    RenderLayer(const RenderLayer&) = delete;
    RenderLayer(RenderLayer&&) = delete;
    RenderLayer& operator=(const RenderLayer&) = delete;
    RenderLayer& operator=(RenderLayer&&) = delete;
    virtual ~RenderLayer() = default;

    /// Whether it draws the monsters of this kind in the bestiary's place. Asked once.
    [[nodiscard]] virtual bool draws_type(EntityType /*kind*/) const { return false; }
    /// What those leave when they are hurt, if it is not what a spider does.
    [[nodiscard]] virtual const Gore* gore() const { return nullptr; }

    /// Forgets the last run.
    virtual void clear() {}
    virtual void update(const RenderContext& /*moment*/, Seconds /*elapsed*/) {}

    /// The shadow of a monster that it claims, or whatever else lies under the grass there.
    virtual void draw_beneath(Bitmap& /*frame*/, const EntityView& /*monster*/,
                              const RenderContext& /*moment*/) const {}
    /// Over the grass and the splats, and under all that stands.
    virtual void draw_ground(Bitmap& /*frame*/, const RenderContext& /*moment*/) const {}
    /// A monster that it claims, in its turn from north to south. Also for an instant after its death.
    virtual void draw_entity(Bitmap& /*frame*/, const EntityView& /*monster*/,
                             const RenderContext& /*moment*/) const {}
    /// Where its scenery stands, if it has any.
    [[nodiscard]] virtual std::span<const Vec2> props() const { return {}; }
    /// One of `props()`, in its turn from north to south.
    virtual void draw_prop(Bitmap& /*frame*/, std::size_t /*index*/, const RenderContext& /*moment*/) const {}
    /// Over the vignette, and under the sprays and pellets.
    virtual void draw_air(Bitmap& /*frame*/, const RenderContext& /*moment*/) const {}
    /// Over the whole world but this player, who is laid on afterwards.
    virtual void draw_last(Bitmap& /*frame*/, const RenderContext& /*moment*/) const {}
    /// A mode's own readout on the HUD, from `at` down. Only while this player is in the run.
    virtual void draw_counter(Canvas& /*canvas*/, const Font& /*font*/, Point /*at*/,
                              const RenderContext& /*moment*/) const {}
};

using RenderLayers = std::vector<std::unique_ptr<RenderLayer>>;

/// Every painter. Within a pass, a later one draws over an earlier one.
RenderLayers make_layers();

} // namespace buckshot::render
