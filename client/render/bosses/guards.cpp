#include "client/render/bosses/guards.hpp"

#include "client/render/bosses/boss_telegraphs.hpp"

namespace buckshot::render::bosses {

void Guards::draw_beneath(Bitmap& frame, const MonsterView& guard, const Moment& moment) const {
    draw_shadow(frame, to_art(guard.position) + Point{0, 15}, 9);
    if (guard.guise.pose == Pose::warning) {
        draw_aim(frame, guard, moment.now);
    }
}

void Guards::draw_monster(Bitmap& frame, const MonsterView& guard, const Moment& moment) const {
    enum Column : std::uint8_t { cold, red_hot };
    const Point at = to_art(guard.position);
    const Bitmap figure = art_.guard(guard);
    if (guard.emerged < 1) {
        // It is dealt, spinning, onto the floor.
        const float size = std::lerp(0.3F, 1.0F, guard.emerged);
        frame.draw(warped(figure, {size, size}, 2 * tau * guard.emerged), at);
        return;
    }
    const Sheet& spears = art_.sheet("spear", sixteen_ways);
    const Pose pose = guard.guise.pose;
    draw_figure(frame, figure, at, guard, moment);
    if (pose == Pose::warning || pose == Pose::attacking) {
        const float thrust = pose == Pose::attacking ? 22 : 8;
        frame.draw(spears.facing(guard.facing, red_hot),
                   to_art(guard.position + guard.facing * thrust) + Point{0, 4});
    } else {
        draw_figure(frame, spears.facing({0, -1}, cold), at + Point{guard.facing.x < 0 ? -9 : 9, -2}, guard,
                    moment);
    }
}

} // namespace buckshot::render::bosses
