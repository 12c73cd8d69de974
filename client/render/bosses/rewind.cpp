#include "client/render/bosses/rewind.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/bars.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr Color night = Color::hex(0x0A0820);
constexpr Seconds dusk_time = 280ms;

/// With a mark for each hour.
void draw_clock_rim(Bitmap& frame, Point centre, int radius, Color color) {
    constexpr int hours = 12;
    blend_hoop(frame, centre, {radius, radius}, 2, color);
    for (int hour = 0; hour < hours; ++hour) {
        const Vec2 rim = direction(tau * static_cast<float>(hour) / hours) *
                         (static_cast<float>(radius) * units_per_pixel);
        trace_line(centre + to_art(rim * 0.96F), centre + to_art(rim * (hour % 3 == 0 ? 0.82F : 0.89F)),
                   [&](Point at, int) { frame.blend({at.x - 1, at.y - 1, 2, 2}, color); });
    }
}

void draw_backward_clock(Bitmap& frame, SceneTime now, Color color) {
    const Point centre = frame.area().centre();
    const int radius = frame.area().h * 3 / 10;
    draw_clock_rim(frame, centre, radius, color);
    for (const auto& [period, reach] : {std::pair{900ms, 0.78F}, std::pair{5400ms, 0.5F}}) {
        const Vec2 hand =
            direction(-tau * cycle(now, period)) * (reach * static_cast<float>(radius) * units_per_pixel);
        trace_line(centre, centre + to_art(hand),
                   [&](Point at, int) { frame.blend(square(at, 1), color.faded(0.5F)); });
    }
}

/// Sand that falls upward.
void draw_rising_sand(Bitmap& frame, SceneTime now, float opacity) {
    constexpr int grains = 70;
    const Rect area = frame.area();
    Random random;
    for (int i = 0; i < grains; ++i) {
        const int x = area.x + random.below(area.w);
        const float risen = cycle(now, i % 2 == 0 ? 1100ms : 1700ms, random.unit());
        const int y = area.bottom() - nearest(risen * static_cast<float>(area.h));
        frame.blend({x, y, 1, 6}, gold_color.faded(0.3F * opacity));
        frame.blend({x, y, 1, 1}, ivory.faded(opacity));
    }
}

} // namespace

void Rewind::clear() {
    darkness_ = 0;
    saved_ = long_ago;
}

void Rewind::update(const Moment& moment, Seconds elapsed) {
    const bool rewinding = moment.view.situation.rewind_left > 0;
    darkness_ = std::clamp(darkness_ + (rewinding ? elapsed : -elapsed) / dusk_time, 0.0F, 1.0F);
    if (rewinding || find_bar(moment.view, MonsterKind::clockwork) != nullptr) {
        // One at a time and beforehand, so that no frame is late.
        if (const Sheet& gear = art_.sheet("gear"); std::ssize(great_gear_) < gear.columns()) {
            great_gear_.push_back(warped(gear.cell(0, great_gear_.size()), {2, 2}));
        }
    }
    for (const Event& event : moment.view.events) {
        if (event.kind == EventKind::saved) {
            saved_ = moment.now;
            saved_at_ = event.position;
        }
    }
}

void Rewind::draw_works(Bitmap& frame, SceneTime now, float opacity) const {
    const Rect area = frame.area();
    const Sheet& gear = art_.sheet("gear");
    const Sheet& cog = art_.sheet("cog");
    const Sheet& hourglass = art_.sheet("hourglass");
    const std::size_t forward = frame_at(now, 300ms, gear.columns());
    const std::size_t backward = great_gear_.size() - 1 - forward % great_gear_.size();
    const Bitmap& glass = hourglass.cell(0, frame_at(now, 1s, hourglass.columns()));

    // Two trains of wheels, in opposite corners.
    for (const auto& [corner, inward] :
         {std::pair{Point{area.x, area.bottom()}, 1}, std::pair{Point{area.right(), area.y}, -1}}) {
        const auto place = [from = corner, sign = inward](int along, int up) {
            return from + Point{sign * along, -sign * up};
        };
        frame.draw_faded(great_gear_[backward], place(50, 40), 0.45F * opacity);
        frame.draw_faded(gear.cell(0, forward), place(36, 262), 0.6F * opacity);
        frame.draw_faded(cog.cell(0, forward), place(240, 14), 0.6F * opacity);
        frame.draw_faded(cog.cell(0, backward), place(132, 330), 0.4F * opacity);
        frame.draw_faded(glass, place(160, 225) + Point{0, nearest(4 * swing(now, 1300ms))}, 0.75F * opacity);
    }
}

void Rewind::draw_ground(Bitmap& frame, const Moment& moment) const {
    if (const float dark = stepped(darkness_, 8); dark > 0) {
        frame.blend(frame.area(), night.faded(0.8F * dark));
        draw_backward_clock(frame, moment.now, gold_color.faded(0.45F * dark));
    }
}

void Rewind::draw_last(Bitmap& frame, const Moment& moment) const {
    if (const float dark = stepped(darkness_, 8); dark > 0) {
        frame.blend(frame.area(), night.faded(0.4F * dark));
        draw_works(frame, moment.now, dark);
        draw_rising_sand(frame, moment.now, dark);
    }
    if (const float share = progress(moment.now, saved_, 700ms); share < 1) {
        const float glare = stepped(fading(moment.now, saved_, 240ms), 4);
        frame.blend(frame.area(), Color::hex(0xFFF4B0).faded(0.15F * glare * moment.options.flash));
        draw_clock_rim(frame, to_art(saved_at_), 40 + nearest(220 * ease_out(share)),
                       gold_color.faded(stepped(1 - share, 6) * 0.8F));
    }
}

} // namespace buckshot::render::bosses
