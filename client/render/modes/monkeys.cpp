#include "client/gfx/line_drawing.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "common/game/modes/monkey_hop.hpp"

namespace buckshot::render {
namespace {
namespace troop {

constexpr int facings = 3;
/// The columns of the sheet.
enum Posture : std::size_t { sitting, crouching, rising, falling, screeching, screeching_more, throwing };

constexpr float hop_height = 13;
constexpr float vine_height = 90;

struct Figure {
    Posture posture = sitting;
    int height = 0; ///< In pixels.
};

Figure figure_of(const MonsterView& monkey, const Moment& moment) {
    if (monkey.emerged < 1) {
        const float left = 1 - monkey.emerged;
        return {rising, nearest(vine_height * left * left)};
    }
    if (monkey.guise.pose == Pose::warning) {
        const bool more = blink(monkey.posed, 160ms);
        return {more ? screeching_more : screeching, more ? 2 : 0};
    }
    if (monkey.guise.pose == Pose::attacking) {
        return {throwing};
    }
    const float flown = hop_time(monkey.id, moment.view.tick) / hop_flight;
    if (flown >= 1) {
        return {crouching};
    }
    if (length(monkey.velocity) < 1) {
        return {sitting};
    }
    return {flown < 0.5F ? rising : falling, nearest(hop_height * arc(flown))};
}

/// Monkeys, who slide down on vines, hop, and screech in so many words.
class Troop : public Painter {
public:
    [[nodiscard]] bool claims(MonsterKind kind) const override { return kind == MonsterKind::monkey; }
    [[nodiscard]] const Gore* gore() const override { return &fur_; }

    void draw_beneath(Bitmap& frame, const MonsterView& monkey, const Moment& moment) const override {
        const int width = std::max(9 - figure_of(monkey, moment).height / 4, 3);
        frame.blend_ellipse(to_art(monkey.position) + Point{0, 7}, {width, 3}, Color{}.faded(0.3F));
    }

    void draw_monster(Bitmap& frame, const MonsterView& monkey, const Moment& moment) const override {
        const auto [posture, height] = figure_of(monkey, moment);
        const Point at = to_art(monkey.position) - Point{0, height};
        if (monkey.emerged < 1) {
            draw_vine(frame, at + Point{-10, -12});
        }
        const float flash = stepped(monkey.flash * 1.5F, 3) * moment.options.needed_flash();
        // It turns its face to us to screech, whichever way it throws.
        const Vec2 facing = monkey.guise.pose == Pose::idle ? monkey.facing : Vec2{monkey.facing.x, 0};
        frame.draw_washed(art_.facing(facing, posture), at, white.faded(flash));
    }

    void draw_air(Bitmap& frame, const Moment& moment) const override {
        for (const MonsterView& monkey : moment.view.monsters) {
            if (monkey.kind == MonsterKind::monkey && monkey.guise.pose == Pose::warning) {
                const Point beside{monkey.facing.x < 0 ? 17 : -17, -19 + nearest(swing(moment.now, 110ms))};
                frame.draw(words_.cell(0, monkey.id), to_art(monkey.position) + beside);
            }
        }
    }

private:
    static void draw_vine(Bitmap& frame, Point hand) {
        constexpr int length = 70;
        trace_line(hand, hand - Point{0, length}, [&frame](Point at, int step) {
            const Color color = Color::hex(0x68B048).faded(stepped(1 - static_cast<float>(step) / length, 3));
            frame.blend({at.x - (step % 12 == 5 ? 2 : 0), at.y, step % 6 == 5 ? 3 : 1, 1}, color);
        });
    }

    Sheet art_{"modes/monkey", facings};
    Sheet words_{"modes/screech", 1};
    Gore fur_{Color::hex(0xCC8440)};
};

} // namespace troop
} // namespace

std::unique_ptr<Painter> make_monkeys_painter() {
    return std::make_unique<troop::Troop>();
}

} // namespace buckshot::render
