// Draws the arch of a web gate. The three tiles of silk that it stands on are part of the terrain.

#include "client/render/objectives/fixture_layer.hpp"
#include "client/render/objectives/objective_layers.hpp"

namespace buckshot::render {
namespace {

class WebGateLayer : public FixtureLayer {
public:
    WebGateLayer() : FixtureLayer(EntityType::web_gate) {}

    void draw_entity(Bitmap& target, const EntityView& gate, const RenderContext& context) const override {
        constexpr Point arch_offset{0, -20};
        target.draw(art_.cell(0, frame_at(context.now, 2s, art_.columns())),
                    world_to_pixel(gate.position) + arch_offset);
    }

private:
    void draw_floor(Bitmap& target, const EntityView& gate, const RenderContext& context) const override {
        constexpr Color glow{11, 0, 18};
        const float swell = 1 + 0.06F * oscillate(context.now, 2s);
        for (const float ring : {1.0F, 0.8F, 0.62F}) {
            target.light_ellipse(world_to_pixel(gate.position), rounded(Vec2{62, 38} * (ring * swell)), glow);
        }
    }

    SpriteSheet art_{"objectives/web_gate", 1};
};

} // namespace

std::unique_ptr<RenderLayer> make_web_gate_layer() {
    return std::make_unique<WebGateLayer>();
}

} // namespace buckshot::render
