#include "client/render/bosses/rewind.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"

#include <utility>

namespace buckshot::render::bosses {
namespace {

constexpr Color night = Color::hex(0x0A0820);
constexpr Seconds darken_time = 280ms;

/// Draws a ring with a mark for each hour.
void draw_clock_rim(Bitmap& target, Point centre, int radius, Color color) {
    constexpr int hours = 12;
    draw_ring(target, centre, {radius, radius}, 2, color);
    for (int hour = 0; hour < hours; ++hour) {
        const Vec2 rim = direction(tau * static_cast<float>(hour) / hours) *
                         (static_cast<float>(radius) * units_per_pixel);
        trace_line(centre + world_to_pixel(rim * 0.96F),
                   centre + world_to_pixel(rim * (hour % 3 == 0 ? 0.82F : 0.89F)),
                   [&](Point at, int) { target.blend({at.x - 1, at.y - 1, 2, 2}, color); });
    }
}

void draw_backward_clock(Bitmap& target, RenderTime now, Color color) {
    const Point centre = target.picture().centre();
    const int radius = target.picture().h * 3 / 10;
    draw_clock_rim(target, centre, radius, color);
    for (const auto& [period, range] : {std::pair{900ms, 0.78F}, std::pair{5400ms, 0.5F}}) {
        const Vec2 hand =
            direction(-tau * cycle(now, period)) * (range * static_cast<float>(radius) * units_per_pixel);
        trace_line(centre, centre + world_to_pixel(hand),
                   [&](Point at, int) { target.blend(square(at, 1), color.faded(0.5F)); });
    }
}

void draw_rising_sand(Bitmap& target, RenderTime now, float opacity) {
    constexpr int grains = 70;
    const Rect area = target.picture();
    Random random;
    for (int i = 0; i < grains; ++i) {
        const int x = area.x + random.next_int(area.w);
        const float risen = cycle(now, i % 2 == 0 ? 1100ms : 1700ms, random.next_float());
        const int y = area.bottom() - round_to_int(risen * static_cast<float>(area.h));
        target.blend({x, y, 1, 6}, gold_color.faded(0.3F * opacity));
        target.blend({x, y, 1, 1}, ivory.faded(opacity));
    }
}

} // namespace

void RewindLayer::clear() {
    darkness_ = 0;
    saved_ = long_ago;
}

void RewindLayer::update(const RenderContext& context, Seconds elapsed) {
    const bool rewinding = context.view.match_state.rewind_left > 0;
    darkness_ = std::clamp(darkness_ + (rewinding ? elapsed : -elapsed) / darken_time, 0.0F, 1.0F);
    if (rewinding || find_bar(context.view, EntityType::clockwork) != nullptr) {
        // Scale one gear sprite per frame, ahead of the rewind, to avoid a frame-time spike.
        if (const SpriteSheet& gear = sprites_.sheet("gear");
            std::ssize(large_gear_frames_) < gear.columns()) {
            large_gear_frames_.push_back(transformed(gear.cell(0, large_gear_frames_.size()), {2, 2}));
        }
    }
    for (const Event& event : context.view.events) {
        if (event.kind == EventKind::saved) {
            saved_ = context.now;
            saved_at_ = event.position;
        }
    }
}

void RewindLayer::draw_gears(Bitmap& target, RenderTime now, float opacity) const {
    const Rect area = target.picture();
    const SpriteSheet& gear = sprites_.sheet("gear");
    const SpriteSheet& cog = sprites_.sheet("cog");
    const SpriteSheet& hourglass = sprites_.sheet("hourglass");
    const std::size_t forward = frame_at(now, 300ms, gear.columns());
    const std::size_t backward = large_gear_frames_.size() - 1 - forward % large_gear_frames_.size();
    const Bitmap& glass = hourglass.cell(0, frame_at(now, 1s, hourglass.columns()));

    // Two gear trains, in opposite corners.
    for (const auto& [corner, inward] :
         {std::pair{Point{area.x, area.bottom()}, 1}, std::pair{Point{area.right(), area.y}, -1}}) {
        const auto position_at = [from = corner, sign = inward](int along, int up) {
            return from + Point{sign * along, -sign * up};
        };
        target.draw_faded(large_gear_frames_[backward], position_at(50, 40), 0.45F * opacity);
        target.draw_faded(gear.cell(0, forward), position_at(36, 262), 0.6F * opacity);
        target.draw_faded(cog.cell(0, forward), position_at(240, 14), 0.6F * opacity);
        target.draw_faded(cog.cell(0, backward), position_at(132, 330), 0.4F * opacity);
        target.draw_faded(glass, position_at(160, 225) + Point{0, round_to_int(4 * oscillate(now, 1300ms))},
                          0.75F * opacity);
    }
}

void RewindLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    if (const float dark = quantize(darkness_, 8); dark > 0) {
        target.blend(target.area(), night.faded(0.8F * dark));
        draw_backward_clock(target, context.now, gold_color.faded(0.45F * dark));
    }
}

void RewindLayer::draw_last(Bitmap& target, const RenderContext& context) const {
    if (const float dark = quantize(darkness_, 8); dark > 0) {
        target.blend(target.area(), night.faded(0.4F * dark));
        draw_gears(target, context.now, dark);
        draw_rising_sand(target, context.now, dark);
    }
    if (const float fraction = progress(context.now, saved_, 700ms); fraction < 1) {
        const float glare = quantize(fade_out(context.now, saved_, 240ms), 4);
        target.blend(target.area(), Color::hex(0xFFF4B0).faded(0.15F * glare * context.options.flash));
        draw_clock_rim(target, world_to_pixel(saved_at_), 40 + round_to_int(220 * ease_out(fraction)),
                       gold_color.faded(quantize(1 - fraction, 6) * 0.8F));
    }
}

} // namespace buckshot::render::bosses
