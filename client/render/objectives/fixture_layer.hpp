#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// A layer that draws one type of fixture. Besides `draw_entity`, it may draw on the floor round each one,
/// and in the air above it.
class FixtureLayer : public RenderLayer {
public:
    /// Only this many get a floor and air of their own. Those are large, and a faulty server could send
    /// thousands.
    static constexpr int max_decorated = 12;

    explicit FixtureLayer(EntityType type) : type_(type) {}

    [[nodiscard]] bool draws_type(EntityType type) const final { return type == type_; }
    void draw_ground(Bitmap& target, const RenderContext& context) const final;
    void draw_air(Bitmap& target, const RenderContext& context) const final;

private:
    virtual void draw_floor(Bitmap& /*target*/, const EntityView& /*entity*/,
                            const RenderContext& /*context*/) const {}
    virtual void draw_above(Bitmap& /*target*/, const EntityView& /*entity*/,
                            const RenderContext& /*context*/) const {}

    EntityType type_;
};

/// Draws the circle that a player must stand in. It is thicker and brighter while `lit`.
void draw_zone(Bitmap& target, Vec2 centre, float radius, Color color, bool lit);

/// Draws `fraction` of a thick ring, clockwise from north, just inside `radius`.
void draw_progress_ring(Bitmap& target, Vec2 centre, float radius, float fraction, Color color);

void draw_fixture_shadow(Bitmap& target, Point at, Point radii);

} // namespace buckshot::render
