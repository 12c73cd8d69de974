#include "client/render/core/palette.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/effects/effect_layers.hpp"

namespace buckshot::render {
namespace {
namespace rewards {

using enum BitShape;

constexpr std::array gold{Color::hex(0xFFFBD0), gold_color};
constexpr std::array gloom{Color::hex(0x8468A8), Color::hex(0x40305C)};

constexpr Burst gold_rings{ripple, 3, gold, 0, 0, 750ms, 52};
constexpr Burst stars{star, 16, gold, 90, 60, 950ms, 4};
constexpr Burst rising_motes{ember, 14, {healthy_color, gold[0]}, 44, 110, 1200ms};
constexpr Burst coins{chunk, 18, {gold_color, Color::hex(0xFFEE9A)}, 64, 100, 950ms, 3};
constexpr Burst confetti{leaf, 22, {healthy_color, rescue_color}, 150, 150, 1900ms, 3, 500ms};
constexpr Burst gold_confetti{leaf, 22, gold, 150, 150, 1900ms, 3, 500ms};
constexpr Burst gloom_rings{ripple, 3, {gloom[0], gloom[0]}, 0, 0, 900ms, 80};
constexpr Burst gloom_cloud{puff, 12, gloom, 44, 40, 1100ms, 13};
constexpr Burst torn_silk{leaf, 16, {Color::hex(0xE0E0D4), Color::hex(0xA8B4A8)}, 46, 60, 1400ms, 4, 2s};
constexpr Burst blood{ember, 20, {Color::hex(0xC01C20), Color::hex(0x801020)}, 24, 90, 900ms, 3};

class RewardLayer : public RenderLayer {
public:
    void clear() override { debris_.clear(); }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        for (const Event& event : context.view.events) {
            on_event(event, context);
        }
    }

    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        debris_.draw_ground(target, context.now);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        debris_.draw_air(target, context.now);
    }

private:
    void on_event(const Event& event, const RenderContext& context) {
        const auto add = [&](Vec2 position, std::initializer_list<Burst> bursts) {
            for (const Burst& burst : bursts) {
                debris_.add(burst, {position}, context.now);
            }
        };
        const auto is = [&event](auto detail) { return event.number == static_cast<std::uint32_t>(detail); };
        if (event.kind == EventKind::objective_step) {
            add(event.position, {gold_rings, stars, rising_motes});
        } else if (event.kind == EventKind::objective_loss) {
            add(event.position, {gloom_cloud, torn_silk});
        } else if (event.kind == EventKind::objective_done) {
            // The event has no place of its own.
            for (const PlayerView* const player : followed_players(context.view)) {
                add(player->position, {gold_rings, confetti, gold_confetti, stars});
            }
        } else if (event.kind == EventKind::bargain && is(Bargain::blood)) {
            add(event.position, {blood, coins, gold_rings});
        } else if (event.kind == EventKind::bargain) {
            add(event.position, {gloom_rings, gloom_cloud});
        } else if (event.kind == EventKind::pickup && is(Item::chest)) {
            add(event.position, {gold_rings, coins, stars});
        }
    }

    Debris debris_;
};

} // namespace rewards
} // namespace

std::unique_ptr<RenderLayer> make_reward_layer() {
    return std::make_unique<rewards::RewardLayer>();
}

} // namespace buckshot::render
