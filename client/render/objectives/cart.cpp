// Draws the cart that the players escort, and the circle that they must stay in.

#include "client/render/core/palette.hpp"
#include "client/render/objectives/fixture_layer.hpp"
#include "client/render/objectives/objective_layers.hpp"
#include "common/game/modes/objectives.hpp"

namespace buckshot::render {
namespace {

class EscortedCartLayer : public FixtureLayer {
public:
    EscortedCartLayer() : FixtureLayer(EntityType::cart) {}

    void draw_beneath(Bitmap& target, const EntityView& cart,
                      const RenderContext& /*context*/) const override {
        // The sheet squashes distances from north to south.
        const Vec2 ahead{cart.facing.x, cart.facing.y * 0.62F};
        const Vec2 ground = cart.position + Vec2{0, 14};
        draw_fixture_shadow(target, world_to_pixel(ground - ahead * 15), {12, 6});
        draw_fixture_shadow(target, world_to_pixel(ground + ahead * 23), {7, 3});
    }

    void draw_entity(Bitmap& target, const EntityView& cart,
                     const RenderContext& /*context*/) const override {
        constexpr float units_per_frame = 5;
        target.draw(art_.facing(cart.facing, static_cast<std::size_t>(cart.walked / units_per_frame)),
                    world_to_pixel(cart.position));
    }

private:
    void draw_floor(Bitmap& target, const EntityView& cart, const RenderContext& /*context*/) const override {
        const bool rolling = length(cart.velocity) > def(cart.type).speed / 10;
        draw_zone(target, cart.position, escort_radius, rescue_color, rolling);
    }

    SpriteSheet art_{"objectives/cart", sixteen_direction_rows};
};

} // namespace

std::unique_ptr<RenderLayer> make_cart_layer() {
    return std::make_unique<EscortedCartLayer>();
}

} // namespace buckshot::render
