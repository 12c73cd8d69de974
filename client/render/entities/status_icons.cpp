#include "client/render/entities/status_icons.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

/// Bosses have signs of their own.
bool is_about_to_attack(const MonsterView& monster) {
    const MonsterTraits& kind = traits(monster.kind);
    return monster.guise.pose == Pose::warning && kind.role == Role::monster && kind.attacks;
}

} // namespace

const Bitmap& MonsterMarks::sprite(Sign sign, SceneTime now, float phase) const {
    return art_.cell(static_cast<std::size_t>(sign), frame_at(now, 480ms, art_.columns(), phase));
}

void MonsterMarks::cover(Bitmap& frame, Sign sign, const MonsterView& monster, SceneTime now) const {
    constexpr float radius_for_each = 7;
    const float radius = traits(monster.kind).radius;
    const int count = static_cast<int>(std::ceil(radius / radius_for_each));
    Random random{mix(monster.id, static_cast<Seed>(sign))};
    for (int i = 0; i < count; ++i) {
        const float across = (2 * static_cast<float>(i) + 1) / static_cast<float>(count) - 1;
        const Vec2 offset = Vec2{across, random.between(-0.9F, 0.1F)} * radius;
        frame.draw(sprite(sign, now, random.unit()), to_art(monster.position + offset));
    }
}

void MonsterMarks::draw_ground(Bitmap& frame, const Moment& moment) const {
    constexpr Color firelight{30, 10, 0};
    for (const MonsterView& monster : moment.view.monsters) {
        if (monster.guise.marks == 0) {
            continue;
        }
        const Point radii = to_art(Vec2{1.8F, 1.3F} * traits(monster.kind).radius);
        if (monster.guise.has(Mark::burning)) {
            frame.light_ellipse(to_art(monster.position), radii, firelight);
        }
        if (monster.guise.has(Mark::straggler)) {
            blend_hoop(frame, to_art(monster.position) + Point{0, 2}, radii, 1, straggler_color);
        }
    }
}

void MonsterMarks::draw_air(Bitmap& frame, const Moment& moment) const {
    constexpr float headroom = 22;
    for (const MonsterView& monster : moment.view.monsters) {
        const Guise& guise = monster.guise;
        if (guise.marks == 0 && guise.pose == Pose::idle) {
            continue;
        }
        if (guise.has(Mark::burning)) {
            cover(frame, Sign::flame, monster, moment.now);
        }
        if (guise.has(Mark::chilled)) {
            cover(frame, Sign::frost, monster, moment.now);
        }
        const Point overhead = to_art(monster.position - Vec2{0, traits(monster.kind).radius + headroom});
        if (is_about_to_attack(monster)) {
            frame.draw(sprite(Sign::warning, moment.now, 0), overhead);
        } else if (guise.has(Mark::straggler)) {
            frame.draw(sprite(Sign::arrow, moment.now, 0), overhead);
        }
    }
}

} // namespace buckshot::render
