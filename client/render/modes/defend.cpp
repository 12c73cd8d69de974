// The heart trees, whose crowns are their segments.

#include "client/gfx/font.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "common/game/modes/defend_layout.hpp"

namespace buckshot::render {
namespace {
namespace grove {

/// The columns of the sheet.
enum Part : std::size_t { trunk, stump, crown, swollen_crown };

constexpr Point trunk_offset{0, -26};
/// From the trunk, and on the HUD. The first is the last to be eaten.
constexpr std::array<Point, tree_segments> crown_offsets{{{0, -21}, {-20, -3}, {20, -2}}};
constexpr std::array<Point, tree_segments> heart_offsets{{{9, 5}, {4, 11}, {14, 11}}};
/// Whoever stands here, from a tree, is behind its crowns.
constexpr Box behind{{-84, -136}, {84, -10}};

constexpr Color petal = Color::hex(0xFF7C98);
constexpr SceneTime shedding_time = 900ms;

class Grove : public Painter {
public:
    [[nodiscard]] bool claims(MonsterKind kind) const override { return kind == MonsterKind::heart_tree; }
    [[nodiscard]] const Gore* gore() const override { return &petals_; }

    void clear() override { bitten_.fill(long_ago); }

    void update(const Moment& moment, Seconds /*elapsed*/) override {
        const View& view = moment.view;
        stumps_.clear();
        for (std::size_t i = 0; i < heart_tree_places.size() && view.mode == Mode::defend; ++i) {
            const Box near = Box::around(heart_tree_places[i], {40, 40});
            const auto is_its_bite = [&](const Event& event) {
                return event.kind == EventKind::tree_bitten && near.contains(event.position);
            };
            bitten_[i] = std::ranges::any_of(view.events, is_its_bite) ? moment.now : bitten_[i];
            if (view.situation.counters[i] == 0) {
                stumps_.push_back(heart_tree_places[i]);
            }
        }
    }

    void draw_beneath(Bitmap& frame, const MonsterView& tree, const Moment& /*moment*/) const override {
        const Point at = to_art(tree.position);
        for (int ring = 1; ring <= std::min(tree.hp, tree_segments); ++ring) {
            frame.light_ellipse(at + Point{0, 4}, {26 + 15 * ring, 14 + 9 * ring}, {11, 2, 5});
        }
        frame.draw(soil_, at);
    }

    void draw_monster(Bitmap& frame, const MonsterView& tree, const Moment& moment) const override {
        const bool gnawed = tree.guise.pose == Pose::warning;
        const Point at = to_art(tree.position) + trunk_offset;
        const bool hides = std::ranges::any_of(moment.view.players, [&](const PlayerView& player) {
            return behind.contains(player.position - tree.position);
        });
        frame.draw(art_.cell(0, trunk), at);
        // The fewer it has left, the faster they beat.
        const SceneTime pulse = gnawed ? 200ms : 400ms + 300ms * tree.hp;
        for (std::size_t i = 0; i < crown_offsets.size() && static_cast<int>(i) < tree.hp; ++i) {
            const float lag = static_cast<float>(i) * 0.06F;
            const Bitmap& sprite =
                art_.cell(0, cycle(moment.now, pulse, -lag) < 0.18F ? swollen_crown : crown);
            const float sway = gnawed ? 2 * swing(moment.now, 90ms, lag * 5) : swing(moment.now, 3100ms, lag);
            frame.draw_faded(sprite, at + crown_offsets[i] + Point{nearest(sway), 0}, hides ? 0.45F : 1);
        }
    }

    [[nodiscard]] std::span<const Vec2> props() const override { return stumps_; }

    void draw_prop(Bitmap& frame, std::size_t index, const Moment& /*moment*/) const override {
        frame.draw(art_.cell(0, stump), to_art(stumps_[index]) + trunk_offset);
    }

    void draw_air(Bitmap& frame, const Moment& moment) const override {
        for (std::size_t i = 0; i < bitten_.size(); ++i) {
            if (const float age = progress(moment.now, bitten_[i], shedding_time); age < 1) {
                const auto eaten = static_cast<std::size_t>(moment.view.situation.counters[i]);
                const Point offset = trunk_offset + crown_offsets[eaten % crown_offsets.size()];
                shed(frame, to_art(heart_tree_places[i]) + offset, age);
            }
        }
    }

    void draw_readout(Canvas& canvas, const Font& /*font*/, Point at, const Moment& moment) const override {
        constexpr int pitch = 26;
        if (moment.view.mode != Mode::defend) {
            return;
        }
        canvas.fill({at.x - 3, at.y - 2, 3 * pitch - 2, 22}, text_shadow.faded(0.7F));
        for (std::size_t i = 0; i < bitten_.size(); ++i) {
            const bool shaken = moment.now - bitten_[i] < shedding_time;
            const Point corner =
                at +
                Point{pitch * static_cast<int>(i) + (shaken ? nearest(swing(moment.now, 120ms)) : 0), -1};
            canvas.fill({corner.x + 7, corner.y + 8, 3, 11}, Color::hex(0xBC9C78));
            for (std::size_t k = 0; k < heart_offsets.size(); ++k) {
                const bool whole = static_cast<int>(k) < moment.view.situation.counters[i];
                draw_sprite(canvas, hearts_.cell(0, whole ? 1 : 0), corner + heart_offsets[k]);
            }
        }
    }

private:
    /// A crown withers and drops, in a flurry of petals.
    void shed(Bitmap& frame, Point from, float age) const {
        constexpr int petals = 36;
        frame.draw_thinned(art_.cell(0, crown), from + Point{0, nearest(30 * age * age)}, 1 - age);
        Random random{1};
        for (int i = 0; i < petals; ++i) {
            const Vec2 burst = direction(random.between(0, tau)) * random.between(24, 100);
            const Point at = from + to_art(burst * ease_out(age) + Vec2{0, 50 * age * age});
            frame.fill({at.x, at.y, 2, age < 0.7F ? 2 : 1}, petals_.drops[static_cast<std::size_t>(i % 2)]);
        }
    }

    Sheet art_{"modes/heart_tree", 1};
    Sheet hearts_{"modes/hearts", 1};
    Bitmap soil_ = make_ellipse({0, 8}, {26, 9}, Color::hex(0x26381E));
    Gore petals_{petal};
    std::array<SceneTime, heart_tree_places.size()> bitten_{long_ago, long_ago, long_ago};
    std::vector<Vec2> stumps_;
};

} // namespace grove
} // namespace

std::unique_ptr<Painter> make_defend_painter() {
    return std::make_unique<grove::Grove>();
}

} // namespace buckshot::render
