#include "client/screens/ingame/overlays.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr Color shot_color = Color::hex(0xF08A24);

input::TouchLayout touch_layout_in(const Gui& gui) {
    return input::touch_layout(gfx::to_vec({gui.bounds().w, gui.bounds().h}),
                               {static_cast<float>(gui.min_target())});
}

Rect to_rect(Aabb box) {
    const auto rounded = [](float value) { return static_cast<int>(std::lround(value)); };
    return {rounded(box.min.x), rounded(box.min.y), rounded(box.max.x - box.min.x),
            rounded(box.max.y - box.min.y)};
}

/// Draws a touch button, with a highlight at the top and a shadow at the bottom.
void draw_touch_button(DrawList& draw, Rect rect, Color face, float opacity) {
    draw.rounded_rect(rect, face.faded(opacity));
    draw.fill({rect.x + 2, rect.y + 1, rect.w - 4, 2}, theme::bright.faded(opacity * 0.45F));
    draw.fill({rect.x + 1, rect.bottom() - 3, rect.w - 2, 3}, theme::black.faded(opacity * 0.4F));
}

/// The part of the cooldown that is left darkens the button from its top.
void draw_skill_face(DrawList& draw, Rect key, std::string_view caption, const LocalPlayerView& player) {
    const float spent = skill_spent(player);
    const Point middle = key.centre();
    draw.fill({key.x + 1, key.y + 1, key.w - 2, static_cast<int>(spent * static_cast<float>(key.h - 2))},
              theme::black.faded(0.6F));
    draw.icon(middle - Point{gfx::icon_side / 2, gfx::icon_side - 2},
              gfx::icon_of(player.stats.skill).dulled(spent > 0));
    draw.text({key.x, middle.y + 4, key.w, Font::cap_height}, caption,
              {.color = spent > 0 ? theme::dim : theme::bright, .align = Align::centre});
}

/// Until the screen has been touched, the stick and SHOT are only outlined.
void draw_touch_outlines(DrawList& draw, const input::TouchLayout& layout) {
    constexpr float opacity = 0.2F;
    std::size_t first = draw.shapes().size();
    draw.outline(to_rect(layout.stick), theme::text.faded(opacity));
    draw.outline(to_rect(layout.knob({})), theme::good.faded(opacity));
    draw.group_as_overlay(first, overlay::Kind::touch_control, 0);

    first = draw.shapes().size();
    draw.outline(to_rect(layout.shot), shot_color.faded(1.5F * opacity));
    draw.text(to_rect(layout.shot), "SHOT",
              {.color = shot_color.faded(2 * opacity), .align = Align::centre, .shadow = theme::none});
    draw.group_as_overlay(first, overlay::Kind::touch_control, 1);
}

} // namespace

Rect chat_line(const Gui& gui) {
    const input::TouchLayout layout = touch_layout_in(gui);
    const int stick_top = to_rect(layout.stick).y;
    if (gui.is_narrow()) {
        const Rect roll = to_rect(layout.buttons.front());
        return {8, stick_top - Font::line_height - 10, roll.x - 14, Font::line_height};
    }
    return {8, stick_top - Font::line_height - (gui.is_compact() ? 6 : 24),
            std::min(250, gui.bounds().w / 2 - 48), Font::line_height};
}

std::optional<Rect> phone_text_strip(const Gui& gui) {
    const std::optional<Aabb> strip = touch_layout_in(gui).text_strip;
    return strip ? std::optional(to_rect(*strip)) : std::nullopt;
}

void draw_touch_controls(Gui& gui, const input::TouchState& touch, Abilities abilities,
                         const LocalPlayerView* player) {
    const input::TouchLayout layout = touch_layout_in(gui);
    constexpr float idle_opacity = 0.65F;
    constexpr float held_opacity = 0.9F;
    DrawList& draw = gui.draw();
    if (!touch.seen) {
        draw_touch_outlines(draw, layout);
        return;
    }
    int count = 0;
    std::size_t first = draw.shapes().size();
    const auto end_control = [&] {
        draw.group_as_overlay(std::exchange(first, draw.shapes().size()), overlay::Kind::touch_control,
                              count++);
    };

    const Rect frame = to_rect(layout.stick);
    draw.fill(frame.expanded(-2), theme::black.faded(idle_opacity * 0.4F));
    draw.outline(frame, theme::text.faded(idle_opacity * 0.7F), 2);
    draw_touch_button(draw, to_rect(layout.knob(touch.tilt)), theme::good,
                      touch.stick_held ? held_opacity : idle_opacity);
    end_control();

    const Rect shot = to_rect(layout.shot).expanded(touch.shot_held ? -2 : 0);
    draw_touch_button(draw, shot, shot_color, touch.shot_held ? held_opacity : idle_opacity);
    draw.text(shot.expanded(4), "SHOT",
              {.color = theme::bright.faded(held_opacity),
               .size = (gui.is_compact() ? to_rect(layout.shot).w >= 60 : gui.is_tall()) ? 2 : 1,
               .align = Align::centre});
    end_control();

    const Rect pause = to_rect(layout.pause);
    draw.fill(pause.expanded(-1), gui.is_compact() ? theme::black.faded(idle_opacity * 0.4F) : theme::none);
    draw.outline(pause, theme::text.faded(idle_opacity));
    for (const int x : {-4, 1}) {
        draw.fill({pause.centre().x + x, pause.centre().y - 5, 3, 10}, theme::text.faded(idle_opacity));
    }
    end_control();

    for (std::size_t i = 0; i < layout.buttons.size(); ++i) {
        if (const input::TouchButton& button = input::touch_buttons[i]; abilities.*button.ability) {
            const Rect key = to_rect(layout.buttons[i]);
            draw_touch_button(draw, key, Color::hex(0x3888C8),
                              touch.button_held == button.action ? held_opacity : idle_opacity);
            if (button.action == input::Action::skill && player != nullptr) {
                draw_skill_face(draw, key, button.caption, *player);
            } else {
                draw.text(key, button.caption, {.color = theme::bright, .align = Align::centre});
            }
        }
        end_control();
    }
}

void draw_net_graph(Gui& gui, const NetHistory& history) {
    constexpr int width = NetHistory::length;
    constexpr int plot_height = 30;
    constexpr Milliseconds plot_top{300};
    constexpr int line_height = 10;
    const Rect plot{4, 4, width, plot_height};
    DrawList& draw = gui.draw();
    const std::size_t first = draw.shapes().size();
    draw.rounded_rect(Rect{plot.x, plot.y, width, plot_height + 5 * line_height + 2}.expanded(4),
                      theme::black.faded(0.7F));
    for (int third = 0; third <= 3; ++third) {
        draw.fill({plot.x, plot.y + plot_height * third / 3, width, 1}, theme::highlight);
    }
    int x = plot.right() - static_cast<int>(history.samples.size());
    for (const NetSample& sample : history.samples) {
        const int height =
            std::clamp(static_cast<int>(sample.round_trip / plot_top * plot_height), 1, plot_height);
        draw.fill({x, plot.bottom() - height, 1, height}, sample.loss > 0 ? theme::bad : theme::good);
        if (sample.corrections > 0) {
            draw.fill({x, plot.y, 1, 3}, theme::accent);
        }
        ++x;
    }

    const NetSample latest = history.samples.empty() ? NetSample{} : history.samples.back();
    Rect line{plot.x, plot.bottom() + 3, width, line_height};
    const auto figure = [&](std::string_view label, const std::string& value) {
        draw.text(line, label, {.color = theme::dim});
        draw.text(line, value, {.align = Align::right});
        line.y += line_height;
    };
    figure("ping", fmt::format("{:.0f} ms", latest.round_trip.count()));
    figure("delay", fmt::format("{:.0f} ms", latest.delay.count()));
    figure("loss", fmt::format("{:.0f}%", latest.loss * 100));
    figure("down", fmt::format("{:.1f} kB/s", latest.bytes_down_per_second / 1000.0));
    figure("up", fmt::format("{:.1f} kB/s", latest.bytes_up_per_second / 1000.0));
    draw.group_as_overlay(first, overlay::Kind::net_graph);
}

} // namespace buckshot::app
