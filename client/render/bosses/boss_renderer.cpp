#include "client/render/bosses/boss_renderer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/bosses/boss_telegraphs.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr SceneTime entrance_time = 1900ms;
constexpr Point card_radii{26, 36};
constexpr Point shield_radii{40, 47};

Point hovering(const MonsterView& boss, SceneTime now) {
    return to_art(boss.position) + Point{0, nearest(1.6F * swing(now, 1900ms, Random{boss.id}.unit()))};
}

/// Its bar, if it is the Clockwork.
const BossBar* clock_of(const MonsterView& boss, const View& view) {
    return boss.kind == MonsterKind::clockwork ? find_bar(view, boss.kind) : nullptr;
}

/// The share of a turn, clockwise from twelve o'clock, at which a pixel lies from the centre.
float clock_angle(Point offset) {
    return static_cast<float>(Angle::toward(perpendicular(to_vec(offset) + Vec2{0.5F, 0.5F})).steps) /
           Angle::steps_per_turn;
}

/// The face of the Clockwork's watch fills with his gauge, and its hand comes round to each save.
void draw_dial(Bitmap& face, const BossBar& bar, const Moment& moment) {
    constexpr int radius = 9;
    for (int y = -radius; y < radius; ++y) {
        const int half = ellipse_half_width({radius, radius}, y);
        for (int x = -half; x < half; ++x) {
            if (clock_angle({x, y}) < share_of(bar.gauge)) {
                face.fill(square({x, y}, 0), gauge_color(bar));
            }
        }
    }
    const bool rewinding = moment.view.situation.rewind_left > 0;
    const float turn = rewinding ? -cycle(moment.now, 400ms) : -share_of(bar.countdown);
    trace_line({}, to_art(direction(tau * turn - pi / 2) * (radius - 1) * units_per_pixel),
               [&](Point at, int) { face.fill({at.x - 1, at.y - 1, 2, 2}, ink); });
}

/// The same gauge as a ring round him, for eyes that are on the fight.
void draw_gauge_ring(Bitmap& frame, Point centre, const BossBar& bar) {
    constexpr int studs = 36;
    constexpr float radius = 116;
    for (int i = 0; i < studs; ++i) {
        const float turn = static_cast<float>(i) / studs;
        const Point at = centre + to_art(direction(tau * turn - pi / 2) * radius);
        if (turn + 1.0F / studs <= share_of(bar.gauge) + 1e-3F) {
            frame.fill(square(at, 2), ink);
            frame.fill(square(at, 1), gauge_color(bar));
        } else {
            frame.blend({at.x, at.y, 2, 2}, ivory.faded(0.5F));
        }
    }
}

/// A shield that has just dropped flies apart. `share` is how far that has come.
void draw_splinters(Bitmap& frame, Point centre, float share) {
    constexpr int splinters = 26;
    Random random;
    for (int i = 0; i < splinters && share < 1; ++i) {
        const Vec2 way = direction(tau * static_cast<float>(i) / splinters);
        const float out = 1 + ease_out(share) * random.between(0.3F, 1.1F);
        const Vec2 middle = Vec2{way.x * shield_radii.x, way.y * shield_radii.y} * (out * units_per_pixel);
        const Vec2 half = direction(tau * (random.unit() + share)) * (7 * (1 - share));
        trace_line(centre + to_art(middle - half), centre + to_art(middle + half),
                   [&](Point at, int) { frame.fill({at.x, at.y, 2, 2}, shield_color); });
    }
}

} // namespace

bool Bodies::claims(MonsterKind kind) const {
    return traits(kind).role == Role::boss;
}

void Bodies::clear() {
    cues_.clear();
}

void Bodies::update(const Moment& moment, Seconds /*elapsed*/) {
    // An entrance is the longest thing that a cue starts.
    std::erase_if(cues_, [&](const auto& entry) {
        const Cues& cues = entry.second;
        return moment.now - std::max({cues.entered, cues.glanced, cues.shielded}) > entrance_time;
    });
    for (const Event& event : moment.view.events) {
        if (event.kind == EventKind::boss) {
            cues_[event.monster].entered = moment.now;
        } else if (event.kind == EventKind::glance && claims(event.species)) {
            cues_[event.monster].glanced = moment.now;
        }
    }
    for (const MonsterView& monster : moment.view.monsters) {
        if (claims(monster.kind) && monster.guise.has(Mark::guarded) && monster.emerged == 1) {
            cues_[monster.id].shielded = moment.now;
        }
    }
}

Bodies::Cues Bodies::cues_of(const MonsterView& boss) const {
    const auto found = cues_.find(boss.id);
    return found == cues_.end() ? Cues{} : found->second;
}

void Bodies::draw_beneath(Bitmap& frame, const MonsterView& boss, const Moment& moment) const {
    const Point at = to_art(boss.position);
    draw_shadow(frame, at + Point{0, card_radii.y}, card_radii.x + 4);
    if (const float share = progress(moment.now, cues_of(boss).entered, entrance_time); share < 1) {
        const int reach = nearest(150 * ease_out(share));
        blend_hoop(frame, at, {reach, reach * 3 / 4}, 2 + nearest(8 * (1 - share)),
                   card_of(boss.kind).color.faded(stepped(1 - share, 6)));
    }
}

Bitmap Bodies::portrait(const MonsterView& boss, const Moment& moment) const {
    Bitmap face = art_.face(boss.kind, boss.guise.pose, moment.now);
    if (const BossBar* clock = clock_of(boss, moment.view)) {
        draw_dial(face, *clock, moment);
    }
    return face;
}

void Bodies::draw_monster(Bitmap& frame, const MonsterView& boss, const Moment& moment) const {
    const Bitmap face = portrait(boss, moment);
    const Point at = hovering(boss, moment.now);
    if (const float share = progress(moment.now, cues_of(boss).entered, entrance_time); share < 1) {
        constexpr float spins = 3.5F;
        const float left = (1 - share) * (1 - share);
        frame.draw(art_.flipped(face, spins * left, 1 - 0.6F * left + 0.35F * arc(share)),
                   at - Point{0, nearest(26 * arc(share))});
        return;
    }
    const int tremble = boss.guise.pose == Pose::warning ? nearest(swing(moment.now, 90ms)) : 0;
    draw_figure(frame, face, at + Point{tremble, 0}, boss, moment);
}

void Bodies::draw_air(Bitmap& frame, const Moment& moment) const {
    for (const MonsterView& boss : moment.view.monsters) {
        if (!claims(boss.kind) || boss.guise.pose == Pose::fading || boss.emerged < 1) {
            continue;
        }
        const Point at = to_art(boss.position);
        if (const BossBar* clock = clock_of(boss, moment.view)) {
            draw_gauge_ring(frame, at, *clock);
        }
        if (boss.guise.has(Mark::guarded)) {
            draw_shield(frame, boss, moment);
        } else {
            draw_splinters(frame, at, progress(moment.now, cues_of(boss).shielded, 600ms));
            draw_target(frame, at, card_radii + Point{5, 5}, moment.now);
        }
        if (boss.kind == MonsterKind::gravitron) {
            draw_pool(frame, boss, moment.now);
        }
        if (boss.guise.pose == Pose::warning && boss.guise.has(Mark::aims)) {
            draw_aim(frame, boss, moment.now);
        } else if (boss.guise.pose == Pose::warning) {
            draw_wind_up(frame, at, shield_radii.y, boss.posed);
        }
    }
}

void Bodies::draw_shield(Bitmap& frame, const MonsterView& boss, const Moment& moment) const {
    const Point at = to_art(boss.position);
    const float flare =
        stepped(fading(moment.now, cues_of(boss).glanced, 220ms), 3) * moment.options.needed_flash();
    frame.blend_ellipse(at, shield_radii, Color::hex(0x4890E8).faded(0.16F + 0.2F * flare));
    blend_hoop(frame, at, shield_radii, 7, shield_color.faded(0.14F + 0.2F * flare));
    blend_hoop(frame, at, shield_radii, 3, shield_color.faded(0.3F + 0.4F * flare));
    blend_hoop(frame, at, shield_radii, 1, Color::hex(0xE4F8FF));

    // A gleam crosses the glass.
    const int gleam = nearest((cycle(moment.now, 2200ms) * 6 - 2) * shield_radii.y);
    for (int row = -shield_radii.y; row < shield_radii.y; ++row) {
        const int half = ellipse_half_width(shield_radii, row);
        const Rect glass{at.x - half, at.y + row, 2 * half, 1};
        frame.blend(overlap(glass, {at.x + gleam - row, glass.y, 7, 1}), white.faded(0.25F));
    }
    frame.draw(art_.sign(Sign::padlock), at - Point{0, shield_radii.y + nearest(2 * flare)});
}

void Bodies::draw_pool(Bitmap& frame, const MonsterView& gravitron, SceneTime now) const {
    const int rockets = gravitron.guise.variant;
    for (int i = 0; i < rockets; ++i) {
        const Vec2 way = direction(tau * cycle(now, 5s, static_cast<float>(i) / static_cast<float>(rockets)));
        const Vec2 place{way.x * (shield_radii.x + 3), way.y * (shield_radii.y + 3)};
        // In the shield's own blue, so that nobody takes one for a target.
        frame.draw_washed(art_.part({.kind = MonsterKind::rocket, .facing = perpendicular(way)}, now),
                          to_art(gravitron.position + place * units_per_pixel), shield_color.faded(0.45F));
    }
}

} // namespace buckshot::render::bosses
