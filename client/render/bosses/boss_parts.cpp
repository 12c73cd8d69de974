#include "client/render/bosses/boss_parts.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/bosses/boss_telegraphs.hpp"
#include "client/render/core/bars.hpp"

#include <climits>

namespace buckshot::render::bosses {
namespace {

int art_radius(const MonsterView& part) {
    return nearest(traits(part.kind).radius / units_per_pixel);
}

/// The flesh between a section of a neck and the next one in.
void draw_sinew(Bitmap& frame, Point from, Point to) {
    struct Coat {
        int radius = 0;
        int lift = 0;
        Color color;
    };
    constexpr std::array coats{Coat{7, 0, ink}, Coat{6, 0, Color::hex(0x22948E)},
                               Coat{4, 1, Color::hex(0x4ED8C0)}, Coat{1, 3, Color::hex(0xC8FFE8)}};
    for (const Coat& coat : coats) {
        trace_line(from, to, [&](Point at, int step) {
            if (step % 2 == 0) {
                frame.blend_ellipse(at - Point{0, coat.lift}, {coat.radius, coat.radius}, coat.color);
            }
        });
    }
}

/// The wheel on which the Cannoneer's cannons ride, with a spoke for each that is left.
void draw_wheel(Bitmap& frame, const MonsterView& cannoneer, const View& view) {
    constexpr Color oak = Color::hex(0x84501C);
    const Point hub = to_art(cannoneer.position);
    int rim = 0;
    for (const MonsterView& cannon : view.monsters) {
        if (cannon.kind == MonsterKind::cannon && cannon.emerged > 0) {
            const Point end = to_art(cannon.position);
            trace_line(hub, end, [&](Point at, int) { frame.fill(square(at, 2), ink); });
            trace_line(hub, end, [&](Point at, int) { frame.fill(square(at, 1), oak); });
            rim = nearest(distance(cannon.position, cannoneer.position) / units_per_pixel * cannon.emerged);
        }
    }
    if (rim > 0) {
        blend_hoop(frame, hub, {rim + 3, rim + 3}, 6, ink);
        blend_hoop(frame, hub, {rim + 2, rim + 2}, 4, oak);
        blend_hoop(frame, hub, {rim + 2, rim + 2}, 1, Color::hex(0xD0922A));
    }
}

/// How many sections lie between a head and the body, as far as they are in view.
int neck_length(const MonsterView& head, const View& view) {
    constexpr int longest = 64;
    int sections = 0;
    for (const MonsterView* at = &head; at->kind == MonsterKind::neck && sections < longest; ++sections) {
        const auto inner = std::ranges::find(view.monsters, at->guise.link,
                                             [](const MonsterView& each) { return Guise::link_to(each.id); });
        if (inner == view.monsters.end()) {
            return longest;
        }
        at = &*inner;
    }
    return sections;
}

/// The head to keep shooting: that of the one neck which is shorter than all the others.
const MonsterView* weakest_head(const View& view) {
    const MonsterView* weakest = nullptr;
    int least = INT_MAX;
    for (const MonsterView& part : view.monsters) {
        if (part.kind != MonsterKind::neck || static_cast<Section>(part.guise.variant) != Section::head) {
            continue;
        }
        if (const int sections = neck_length(part, view); sections <= least) {
            weakest = sections < least ? &part : nullptr;
            least = sections;
        }
    }
    return weakest;
}

void draw_exhaust(Bitmap& frame, const MonsterView& rocket, SceneTime now) {
    constexpr int puffs = 7;
    const float trail = std::min(length(rocket.velocity), rocket.walked) * 0.6F;
    for (int i = 0; i < puffs; ++i) {
        const float age = cycle(now, 600ms, static_cast<float>(i) / puffs);
        const Vec2 drift = perpendicular(rocket.facing) * (age * (i % 2 == 0 ? 5.0F : -5.0F));
        const int size = 2 + nearest(3 * age);
        frame.blend_ellipse(to_art(rocket.position - rocket.facing * (24 + trail * age) + drift),
                            {size, size}, Color::hex(0xD8D0E0).faded(stepped(1 - age, 4) * 0.5F));
    }
}

} // namespace

bool Parts::claims(MonsterKind kind) const {
    return kind == MonsterKind::cannon || kind == MonsterKind::rocket || kind == MonsterKind::pulsar ||
           kind == MonsterKind::device || kind == MonsterKind::neck;
}

bool Parts::is_target(const MonsterView& monster) const {
    return claims(monster.kind) && traits(monster.kind).hurtable && !monster.guise.has(Mark::guarded) &&
           monster.guise.pose != Pose::fading;
}

void Parts::clear() {
    full_hp_.clear();
}

void Parts::update(const Moment& moment, Seconds /*elapsed*/) {
    if (moment.view.situation.bosses.empty()) {
        clear();
        return;
    }
    for (const MonsterView& monster : moment.view.monsters) {
        if (is_target(monster)) {
            int& most = full_hp_[monster.id];
            most = std::max(most, monster.hp);
        }
    }
    // Ids only rise, so the lowest are the longest gone.
    while (std::ssize(full_hp_) > 4 * most_parts_and_lights_drawn) {
        full_hp_.erase(full_hp_.begin());
    }
}

void Parts::draw_beneath(Bitmap& frame, const MonsterView& part, const Moment& /*moment*/) const {
    const int radius = art_radius(part);
    draw_shadow(frame, to_art(part.position) + Point{0, radius + 2},
                nearest(static_cast<float>(radius) * part.emerged));
}

void Parts::draw_ground(Bitmap& frame, const Moment& moment) const {
    for (const MonsterView& part : moment.view.monsters) {
        if (part.kind == MonsterKind::neck && part.chained_to && part.emerged > 0) {
            draw_sinew(frame, to_art(*part.chained_to),
                       to_art(lerp(*part.chained_to, part.position, part.emerged)));
        } else if (part.kind == MonsterKind::rocket) {
            draw_exhaust(frame, part, moment.now);
        } else if (part.kind == MonsterKind::cannoneer) {
            draw_wheel(frame, part, moment.view);
        }
    }
}

void Parts::draw_monster(Bitmap& frame, const MonsterView& part, const Moment& moment) const {
    if (!is_target(part)) {
        draw_figure(frame, art_.part(part, moment.now), to_art(part.position), part, moment);
    }
}

void Parts::draw_air(Bitmap& frame, const Moment& moment) const {
    for (const MonsterView& part : moment.view.monsters) {
        if (!claims(part.kind)) {
            continue;
        }
        const Point at = to_art(part.position);
        if (part.guise.pose == Pose::warning && is_target(part) && part.kind != MonsterKind::rocket) {
            draw_aim(frame, part, moment.now);
        } else if (part.guise.pose == Pose::warning) {
            draw_wind_up(frame, at, art_radius(part), part.posed);
        }
        if (is_target(part)) {
            const int reach = art_radius(part) + 6;
            draw_figure(frame, art_.part(part, moment.now), at, part, moment);
            draw_target(frame, at, {reach, reach}, moment.now);
            draw_health(frame, part, at + Point{0, reach});
        }
    }
    if (const MonsterView* head = weakest_head(moment.view); head != nullptr && is_target(*head)) {
        const int height = 24 + nearest(5 * arc(cycle(moment.now, 500ms)));
        frame.draw(art_.sign(Sign::pointer), to_art(head->position) - Point{0, height});
    }
}

void Parts::draw_health(Bitmap& frame, const MonsterView& part, Point at) const {
    constexpr int width = 16;
    const auto most = full_hp_.find(part.id);
    if (most != full_hp_.end() && part.hp < most->second) {
        const Rect bar{at.x - width / 2, at.y, width, 2};
        frame.fill(bar.grown(1), ink);
        frame.fill({bar.x, bar.y, 1 + part.hp * width / most->second, bar.h}, danger_color);
    }
}

} // namespace buckshot::render::bosses
