// Draws Defend's heart trees. Each remaining segment of a tree is drawn as one crown.

#include "client/gfx/text/font.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "common/game/modes/defend_layout.hpp"

namespace buckshot::render {
namespace {
namespace defend {

/// The columns of the sheet.
enum Part : std::size_t { trunk, stump, crown, swollen_crown };

constexpr Point trunk_offset{0, -26};
/// Crown offsets from the trunk, and heart offsets on the HUD. Index 0 is the last to be eaten.
constexpr std::array<Point, tree_segments> crown_offsets{{{0, -21}, {-20, -3}, {20, -2}}};
constexpr std::array<Point, tree_segments> heart_offsets{{{9, 5}, {4, 11}, {14, 11}}};
/// The area hidden by a tree's crowns, relative to the tree.
constexpr Aabb behind{{-84, -136}, {84, -10}};

constexpr Color petal = Color::hex(0xFF7C98);
constexpr RenderTime shedding_time = 900ms;

class DefendLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override { return type == EntityType::heart_tree; }
    [[nodiscard]] const Gore* gore() const override { return &petals_; }

    void clear() override { bitten_.fill(long_ago); }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        const View& view = context.view;
        stumps_.clear();
        for (std::size_t i = 0; i < heart_tree_positions.size() && view.match_state.defend() != nullptr;
             ++i) {
            const Aabb near = Aabb::around(heart_tree_positions[i], {40, 40});
            const auto is_bite_on_tree = [&](const Event& event) {
                return event.kind == EventKind::tree_bitten && near.contains(event.position);
            };
            bitten_[i] = std::ranges::any_of(view.events, is_bite_on_tree) ? context.now : bitten_[i];
            if (view.match_state.defend()->segments[i] == 0) {
                stumps_.push_back(heart_tree_positions[i]);
            }
        }
    }

    void draw_beneath(Bitmap& target, const EntityView& tree,
                      const RenderContext& /*context*/) const override {
        const Point at = world_to_pixel(tree.position);
        for (int ring = 1; ring <= std::min(tree.hp, tree_segments); ++ring) {
            target.light_ellipse(at + Point{0, 4}, {26 + 15 * ring, 14 + 9 * ring}, {11, 2, 5});
        }
        target.draw(soil_, at);
    }

    void draw_entity(Bitmap& target, const EntityView& tree, const RenderContext& context) const override {
        const bool under_attack = tree.appearance.pose == Pose::windup;
        const Point at = world_to_pixel(tree.position) + trunk_offset;
        const bool hides = std::ranges::any_of(context.view.players, [&](const PlayerView& player) {
            return behind.contains(player.position - tree.position);
        });
        target.draw(art_.cell(0, trunk), at);
        // The fewer crowns remain, the faster they pulse.
        const RenderTime pulse = under_attack && context.options.shake > 0 ? 200ms : 400ms + 300ms * tree.hp;
        for (std::size_t i = 0; i < crown_offsets.size() && static_cast<int>(i) < tree.hp; ++i) {
            const float lag = static_cast<float>(i) * 0.06F;
            const Bitmap& sprite =
                art_.cell(0, cycle(context.now, pulse, -lag) < 0.18F ? swollen_crown : crown);
            const float sway =
                under_attack ? 2 * tremble(context, 90ms, lag * 5) : oscillate(context.now, 3100ms, lag);
            target.draw_faded(sprite, at + crown_offsets[i] + Point{round_to_int(sway), 0},
                              hides ? 0.45F : 1);
        }
    }

    [[nodiscard]] std::span<const Vec2> props() const override { return stumps_; }

    void draw_prop(Bitmap& target, std::size_t index, const RenderContext& /*context*/) const override {
        target.draw(art_.cell(0, stump), world_to_pixel(stumps_[index]) + trunk_offset);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        for (std::size_t i = 0; i < bitten_.size() && context.view.match_state.defend() != nullptr; ++i) {
            if (const float age = progress(context.now, bitten_[i], shedding_time); age < 1) {
                const auto eaten = static_cast<std::size_t>(context.view.match_state.defend()->segments[i]);
                const Point offset = trunk_offset + crown_offsets[eaten % crown_offsets.size()];
                shed(target, world_to_pixel(heart_tree_positions[i]) + offset, age);
            }
        }
    }

    [[nodiscard]] std::optional<Rect> counter_area(const Font& /*font*/,
                                                   const RenderContext& context) const override {
        return context.view.match_state.defend() != nullptr ? std::optional(Rect{-3, -2, 76, 22})
                                                            : std::nullopt;
    }

    void draw_counter(Canvas& canvas, const Font& /*font*/, Point at,
                      const RenderContext& context) const override {
        constexpr int pitch = 26;
        canvas.fill({at.x - 3, at.y - 2, 3 * pitch - 2, 22}, text_shadow.faded(0.7F));
        for (std::size_t i = 0; i < bitten_.size(); ++i) {
            const bool just_bitten = context.now - bitten_[i] < shedding_time;
            const Point corner = at + Point{pitch * static_cast<int>(i) +
                                                (just_bitten ? round_to_int(tremble(context, 120ms)) : 0),
                                            -1};
            if (just_bitten) {
                const Rect plate{corner.x - 2, corner.y - 1, pitch - 4, 22};
                canvas.fill(plate, white);
                canvas.fill(plate.expanded(-1), dimmed(danger_color, 0.4F));
            }
            canvas.fill({corner.x + 7, corner.y + 8, 3, 11}, Color::hex(0xBC9C78));
            for (std::size_t k = 0; k < heart_offsets.size(); ++k) {
                const bool whole = static_cast<int>(k) < context.view.match_state.defend()->segments[i];
                draw_sprite(canvas, hearts_.cell(0, whole ? 1 : 0), corner + heart_offsets[k]);
            }
        }
    }

private:
    /// Draws a lost crown as it falls and fades in a burst of petals.
    void shed(Bitmap& target, Point from, float age) const {
        constexpr int petals = 36;
        target.draw_dithered(art_.cell(0, crown), from + Point{0, round_to_int(30 * age * age)}, 1 - age);
        Random random{1};
        for (int i = 0; i < petals; ++i) {
            const Vec2 burst = direction(random.range(0, tau)) * random.range(24, 100);
            const Point at = from + world_to_pixel(burst * ease_out(age) + Vec2{0, 50 * age * age});
            target.fill({at.x, at.y, 2, age < 0.7F ? 2 : 1}, petals_.drops[static_cast<std::size_t>(i % 2)]);
        }
    }

    SpriteSheet art_{"modes/heart_tree", 1};
    SpriteSheet hearts_{"modes/hearts", 1};
    Bitmap soil_ = make_ellipse({0, 8}, {26, 9}, Color::hex(0x26381E));
    Gore petals_{petal};
    std::array<RenderTime, heart_tree_positions.size()> bitten_{long_ago, long_ago, long_ago};
    std::vector<Vec2> stumps_;
};

} // namespace defend
} // namespace

std::unique_ptr<RenderLayer> make_defend_layer() {
    return std::make_unique<defend::DefendLayer>();
}

} // namespace buckshot::render
