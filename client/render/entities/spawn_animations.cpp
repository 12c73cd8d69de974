#include "client/render/entities/spawn_animations.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

/// One frame of a monster's coming, with a function for each way to come.
struct Newcomer {
    Bitmap& frame;
    const MonsterLook& look;
    const MonsterView& monster;
    const Bitmap& sprite;
    Point at;
    float share;
    float left = 1 - share;
    float radius = traits(monster.kind).radius;

    void throw_up(const std::array<Color, 2>& colors) const {
        Random random{monster.id};
        for (std::size_t i = 0; i < static_cast<std::size_t>(radius * 0.7F); ++i) {
            const Vec2 way = direction(random.between(0, tau));
            const float out = radius * (0.4F + share * random.between(0.6F, 1.6F));
            const float height = radius * arc(share) * random.between(0.5F, 1.6F);
            const Point clod = to_art(monster.position + Vec2{way.x * out, way.y * out * 0.6F - height});
            const int side = i % 3 == 0 ? 1 : 2;
            frame.fill({clod.x, clod.y, side, side}, colors[i % 2]);
        }
    }

    void rise(const Bitmap& figure) const {
        const Rect area = figure.area();
        const int depth = nearest(static_cast<float>(2 - area.y) * left);
        const int shown_below = nearest(static_cast<float>(area.bottom()) * share * share);
        frame.draw_above(figure, at + Point{0, depth}, at.y + 2 + shown_below);
    }

    void burrow() const {
        rise(sprite);
        throw_up(soil_colors);
    }

    /// Down from the canopy.
    void thread() const {
        constexpr int drop = 56;
        constexpr Color silk = Color::hex(0xE8F0E8);
        const Point hanging = at - Point{0, nearest(drop * left * left)};
        trace_line(at - Point{0, drop + drop / 4}, hanging, [&](Point pixel, int step) {
            frame.blend(square(pixel, 0), silk.faded(stepped(static_cast<float>(step) / drop * 2, 4)));
        });
        frame.draw_thinned(sprite, hanging, share * 5);
    }

    /// Out of the sky behind it, with a wake.
    void swoop() const {
        constexpr float wake = 0.14F;
        for (const float behind : {2 * wake, wake, 0.0F}) {
            const float far = left + behind;
            const Point from = to_art((monster.facing * 70 + Vec2{0, 70}) * (far * far));
            frame.draw_thinned(sprite, at - from, behind > 0 ? arc(share) * (0.4F - behind) : share * 3);
        }
    }

    /// Out of motes that spiral in.
    void gather() const {
        constexpr std::size_t motes = 14;
        Random random{monster.id};
        if (!look.layout().unseen) {
            frame.draw_thinned(sprite, at, share * share);
        }
        for (std::size_t i = 0; i < motes; ++i) {
            const Vec2 way = direction(tau * static_cast<float>(i) / motes + 2 * share);
            const Point mote = at + to_art(way * (left * (radius + random.between(16, 40))));
            frame.fill({mote.x, mote.y, 2, 2}, i % 2 == 0 ? white : look.gore().drops[0]);
        }
    }

    /// Out of a pool of darkness, and black until the last.
    void shadow() const {
        constexpr Color dark = Color::hex(0x08020C);
        const float spread = radius * 1.6F * std::sqrt(arc(share));
        frame.blend_ellipse(at + Point{0, 3}, to_art({spread, spread * 0.6F}), dark.faded(0.85F));
        Bitmap figure(sprite.area());
        figure.draw_washed(sprite, {}, dark.faded(stepped(left * 2.2F, 4)));
        rise(figure);
        throw_up({dark, look.gore().drops[1]});
    }

    /// From its middle outward.
    void open() const {
        const Rect area = sprite.area();
        const int reach = nearest(static_cast<float>(std::max(area.w, area.h)) / 2 * ease_out(share));
        for (int row = -reach; row < reach; ++row) {
            const int half = ellipse_half_width({reach, reach}, row);
            Bitmap strip({-half, row, 2 * half, 1});
            strip.copy(sprite);
            frame.draw(strip, at);
        }
        if (traits(monster.kind).role == Role::monster) {
            throw_up(soil_colors);
        }
    }

    void none() const { frame.draw(sprite, at); }
};

} // namespace

void draw_entrance(Bitmap& frame, const MonsterLook& look, const MonsterView& monster, float share,
                   SceneTime now) {
    using Entrance = SheetLayout::Entrance;
    const Newcomer newcomer{frame, look, monster, look.sprite(monster, now), look.place(monster, now), share};
    switch (look.layout().entrance) {
    case Entrance::burrow: newcomer.burrow(); break;
    case Entrance::thread: newcomer.thread(); break;
    case Entrance::swoop: newcomer.swoop(); break;
    case Entrance::gather: newcomer.gather(); break;
    case Entrance::shadow: newcomer.shadow(); break;
    case Entrance::open: newcomer.open(); break;
    case Entrance::toss: // It acts at once, so the throw is part of its place.
    case Entrance::none: newcomer.none(); break;
    }
}

} // namespace buckshot::render
