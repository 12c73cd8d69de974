#include "client/gfx/line_drawing.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "common/game/modes/monkey_hop.hpp"

namespace buckshot::render {
namespace {
namespace monkeys {

constexpr int facings = 3;
/// The columns of the sheet.
enum Posture : std::size_t { sitting, crouching, rising, falling, screeching, screeching_more, throwing };

constexpr float hop_height = 13;
constexpr float vine_height = 90;

struct MonkeyPose {
    Posture posture = sitting;
    int height = 0; ///< In pixels.
};

MonkeyPose pose_of(const EntityView& monkey, const RenderContext& context) {
    if (monkey.emerged < 1) {
        const float left = 1 - monkey.emerged;
        return {rising, round_to_int(vine_height * left * left)};
    }
    if (monkey.appearance.pose == Pose::windup) {
        const bool more = context.options.shake > 0 && blink(monkey.pose_age, 160ms);
        return {more ? screeching_more : screeching, more ? 2 : 0};
    }
    if (monkey.appearance.pose == Pose::attacking) {
        return {throwing};
    }
    const float flown = hop_time(monkey.id, context.view.tick) / hop_air_time;
    if (flown >= 1) {
        return {crouching};
    }
    if (length(monkey.velocity) < 1) {
        return {sitting};
    }
    return {flown < 0.5F ? rising : falling, round_to_int(hop_height * arc(flown))};
}

/// Draws monkeys, which spawn by sliding down vines, hop, and show a caption when they screech.
class MonkeysLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::monkey; }
    [[nodiscard]] const Gore* gore() const override { return &gore_; }

    void draw_beneath(Bitmap& target, const EntityView& monkey, const RenderContext& context) const override {
        const int width = std::max(9 - pose_of(monkey, context).height / 4, 3);
        target.blend_ellipse(world_to_pixel(monkey.position) + Point{0, 7}, {width, 3}, Color{}.faded(0.3F));
    }

    void draw_entity(Bitmap& target, const EntityView& monkey, const RenderContext& context) const override {
        const auto [posture, height] = pose_of(monkey, context);
        const Point at = world_to_pixel(monkey.position) - Point{0, height};
        if (monkey.emerged < 1) {
            draw_vine(target, at + Point{-10, -12});
        }
        const float flash = quantize(monkey.flash * 1.5F, 3) * context.options.essential_flash();
        // A monkey faces the camera to screech, whichever direction it throws in.
        const Vec2 facing = monkey.appearance.pose == Pose::idle ? monkey.facing : Vec2{monkey.facing.x, 0};
        const Bitmap& sprite = art_.facing(facing, posture);
        draw_threat_outline(target, sprite, at, monkey, context);
        target.draw_tinted(sprite, at, white.faded(flash));
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        for (const EntityView& monkey : context.view.entities) {
            if (monkey.type == EntityType::monkey && monkey.appearance.pose == Pose::windup) {
                const Point beside{monkey.facing.x < 0 ? 17 : -17,
                                   -19 + round_to_int(tremble(context, 110ms))};
                target.draw(words_.cell(0, monkey.id), world_to_pixel(monkey.position) + beside);
            }
        }
    }

private:
    static void draw_vine(Bitmap& target, Point hand) {
        constexpr int length = 70;
        trace_line(hand, hand - Point{0, length}, [&target](Point at, int step) {
            const Color color =
                Color::hex(0x68B048).faded(quantize(1 - static_cast<float>(step) / length, 3));
            target.blend({at.x - (step % 12 == 5 ? 2 : 0), at.y, step % 6 == 5 ? 3 : 1, 1}, color);
        });
    }

    SpriteSheet art_{"modes/monkey", facings};
    SpriteSheet words_{"modes/screech", 1};
    Gore gore_{Color::hex(0xCC8440)};
};

} // namespace monkeys
} // namespace

std::unique_ptr<RenderLayer> make_monkeys_layer() {
    return std::make_unique<monkeys::MonkeysLayer>();
}

} // namespace buckshot::render
