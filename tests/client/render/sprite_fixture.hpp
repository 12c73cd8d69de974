#pragma once

#include "client/render/entities/entity_renderer.hpp"
#include "tests/client/render/render_fixture.hpp"

namespace buckshot::render::beasts {

inline constexpr Color floor_color = Color::hex(0x2B5533);
inline constexpr Vec2 spot = rules::world.centre();

/// A patch of bare floor, and all that draws monsters on it.
struct Pen {
    Painters painters = make_painters();
    Bestiary bestiary{painters};
    Moment moment{.now = 1s};

    /// The kinds that are drawn from a sheet of their own.
    [[nodiscard]] std::vector<MonsterKind> kinds(std::optional<Role> role = {}) const {
        std::vector<MonsterKind> found;
        std::ranges::copy_if(all_of<MonsterKind>(), std::back_inserter(found), [&](MonsterKind kind) {
            return traits(kind).role == role.value_or(traits(kind).role) && has_own_sheet(traits(kind)) &&
                   bestiary.look_of(kind) != nullptr;
        });
        return found;
    }

    /// The monster and nothing else, not even its shadow.
    Bitmap figure(MonsterView monster, int reach = 28) {
        Bitmap frame = bare(monster, reach);
        bestiary.draw_ground(frame, moment);
        bestiary.draw(frame, moment.view.monsters[0], moment);
        bestiary.draw_air(frame, moment);
        return frame;
    }

    /// What the painters add round it.
    Bitmap trimmings(MonsterView monster) {
        Bitmap frame = bare(monster, 80);
        for (const auto& painter : painters) {
            painter->draw_ground(frame, moment);
            painter->draw_air(frame, moment);
        }
        return frame;
    }

    Bitmap bare(MonsterView monster, int reach) {
        monster.position = spot;
        monster.seen = 1s;
        moment.view.monsters = {monster};
        Bitmap frame(square(to_art(spot), reach));
        frame.fill(frame.area(), floor_color);
        return frame;
    }
};

inline int painted(const Bitmap& picture, Rect area) {
    return area.w * area.h - count_color(picture, area, floor_color);
}

inline int painted(const Bitmap& picture) {
    return painted(picture, picture.area());
}

inline int painted_near(const Bitmap& picture, Vec2 offset) {
    return painted(picture, square(to_art(spot + offset), 6));
}

} // namespace buckshot::render::beasts
