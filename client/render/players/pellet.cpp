#include "client/render/players/pellet.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

/// Where one pellet is drawn. Distances are in art pixels.
struct Streak {
    Vec2 head;
    Vec2 way;
    float grown = 0; ///< The tail grows out of the muzzle, and shrinks as the pellet slows.
    Random flicker;

    [[nodiscard]] Point at(float behind, float aside = 0) const {
        return to_art(head + (perpendicular(way) * aside - way * behind) * units_per_pixel);
    }
    [[nodiscard]] int length(int longest) const { return nearest(static_cast<float>(longest) * grown); }
};

struct PelletColors {
    Color head;
    Color tail;
};

constexpr PelletColors lead_colors{Color::hex(0xFFE94A), Color::hex(0xFFA62E)};
constexpr PelletColors fire_colors{Color::hex(0xFFF4B0), Color::hex(0xFF5A1E)};
constexpr PelletColors frost_colors{Color::hex(0xF0FFFF), Color::hex(0x58C8F0)};
constexpr PelletColors leech_colors{Color::hex(0xFF7868), Color::hex(0xD01828)};
constexpr PelletColors ricochet_colors{Color::hex(0xF0FFC0), Color::hex(0x8CF03C)};
constexpr PelletColors steel_colors{white, Color::hex(0xB8C4DC)};

PelletColors colors_of(const Payload& payload) {
    const std::array<std::pair<int, PelletColors>, 6> dyes{{{0, lead_colors},
                                                            {payload.frost, frost_colors},
                                                            {payload.fire, fire_colors},
                                                            {payload.leech, leech_colors},
                                                            {payload.ricochets, ricochet_colors},
                                                            {payload.deflections, steel_colors}}};
    return std::ranges::max(dyes, {}, [](const auto& dye) { return dye.first; }).second;
}

Rect block(Point centre, int side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

void draw_ball(Bitmap& frame, Point centre, int side, Color color) {
    const Rect rect = block(centre, side);
    frame.fill({rect.x + 1, rect.y, side - 2, side}, color);
    frame.fill({rect.x, rect.y + 1, side, side - 2}, color);
}

/// Straight, or a lightning bolt if it will leap.
void draw_tail(Bitmap& frame, const Streak& streak, const Payload& payload, Color color) {
    constexpr std::array zigzag{0.0F, 1.0F, 2.0F, 1.0F, 0.0F, -1.0F, -2.0F, -1.0F};
    const bool leaps = payload.ricochets > 0;
    const int longest = 7 + (payload.slug ? 9 : 0) + (leaps ? 7 : 0);
    for (int i = 1; i <= streak.length(longest); ++i) {
        const auto behind = static_cast<float>(i);
        const float aside = leaps ? zigzag[static_cast<std::size_t>(i) % zigzag.size()] : 0;
        frame.blend(
            block(streak.at(behind, aside), payload.slug ? 3 : 1),
            (leaps ? ricochet_colors.tail : color).faded(1 - behind / static_cast<float>(longest + 2)));
    }
}

void draw_flames(Bitmap& frame, Streak& streak, int level) {
    constexpr std::array heats{Color::hex(0xFFD83A), Color::hex(0xFF8A1E), Color::hex(0xF0401C),
                               Color::hex(0x98201C)};
    const int tongues = streak.length(3 + level);
    for (int i = tongues - 1; i >= 0; --i) {
        const float cooled = static_cast<float>(i) / static_cast<float>(tongues);
        const Point at =
            streak.at(1.5F + 2.2F * static_cast<float>(i), streak.flicker.between(-2, 2) * cooled);
        frame.fill(block(at, cooled < 0.5F ? 3 : 2), heats[static_cast<std::size_t>(cooled * heats.size())]);
    }
}

void draw_crystals(Bitmap& frame, Streak& streak, int level) {
    for (int i = 1; i <= streak.length(level + 1); ++i) {
        const Point at = streak.at(5.0F * static_cast<float>(i), streak.flicker.between(-2.5F, 2.5F));
        if (i % 2 == 1) {
            draw_ball(frame, at, 3, frost_colors.tail);
        }
        frame.fill(block(at, 1), frost_colors.head);
    }
}

void draw_drips(Bitmap& frame, const Streak& streak, int level) {
    for (int i = 1; i <= streak.length(level + 2); ++i) {
        const Point at = streak.at(4.0F * static_cast<float>(i)) + Point{0, i * i / 4};
        frame.fill(block(at, i < 3 ? 2 : 1), leech_colors.tail);
    }
}

void draw_bow_wave(Bitmap& frame, const Streak& streak, int level) {
    const int reach = 2 + level;
    for (int i = -reach; i <= reach; ++i) {
        const auto aside = static_cast<float>(i);
        frame.blend(block(streak.at(aside * aside / static_cast<float>(reach + 1) - 4, aside), 1),
                    white.faded(0.75F));
    }
}

void draw_head(Bitmap& frame, Streak& streak, const Payload& payload, Color color) {
    constexpr Color powder = Color::hex(0x241C30);
    const Point at = streak.at(0);
    if (payload.deflections > 0) {
        trace_line(at, streak.at(-4 - 2.0F * payload.deflections),
                   [&](Point point, int) { frame.fill(block(point, 1), steel_colors.head); });
    }
    if (payload.slug) {
        draw_ball(frame, at, 7, powder);
        draw_ball(frame, at, 5, steel_colors.tail);
        frame.fill(block(at, 2), color);
    } else if (payload.blast > 0) {
        draw_ball(frame, at, 5, streak.flicker.chance(0.5F) ? color : fire_colors.tail);
        draw_ball(frame, at, 3, powder);
    } else {
        frame.fill(block(at, 2), color);
    }
}

} // namespace

void draw_pellet(Bitmap& frame, const PelletView& pellet, SceneTime now) {
    // They all fly at one speed. Drawn each a little behind, they make a cloud and not a line.
    constexpr float longest_lag = 26;
    constexpr int flickers = 20;
    const Seed own = Angle::toward(pellet.direction).steps;
    const float lag = Random{own}.unit() * std::min(pellet.spent * 4, 1.0F);
    Streak streak{pellet.position - pellet.direction * (lag * longest_lag), pellet.direction,
                  std::min(pellet.spent * 8, 1.2F - pellet.spent),
                  Random{mix(own, static_cast<std::uint32_t>(frame_at(now, 1s, flickers)))}};
    const Payload& payload = pellet.payload;
    const PelletColors colors = colors_of(payload);
    draw_tail(frame, streak, payload, colors.tail);
    if (payload.leech > 0) {
        draw_drips(frame, streak, payload.leech);
    }
    if (payload.fire > 0) {
        draw_flames(frame, streak, payload.fire);
    }
    if (payload.frost > 0) {
        draw_crystals(frame, streak, payload.frost);
    }
    if (payload.kick > 0) {
        draw_bow_wave(frame, streak, payload.kick);
    }
    draw_head(frame, streak, payload, pellet.spent < 0.85F ? colors.head : colors.tail);
}

} // namespace buckshot::render
