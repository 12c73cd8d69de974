#include "client/ui/widgets.hpp"

#include <utility>

namespace buckshot::ui {
namespace {

constexpr int standard_value_width = 136;
constexpr int slider_notches = 20;
constexpr int slider_step = 100 / slider_notches;
constexpr int cap_padding = 6;
constexpr int after_cap = 4;
constexpr int between_prompts = 12;

struct ButtonColors {
    Color face;
    Color light;
    Color shade;
    Color text;
    Color text_shadow;
};

ButtonColors button_colors(const ButtonStyle& style, bool focused) {
    constexpr auto hex = Color::hex;
    if (!style.enabled) {
        return {theme::stripe, hex(0x1C3423), theme::panel, theme::border, theme::black};
    }
    if (style.primary) {
        return {hex(focused ? 0xF08A24 : 0xB85E1A), hex(focused ? 0xFFC765 : 0xDB8430), hex(0x77330F),
                theme::bright, hex(0x5C250A)};
    }
    if (focused) {
        return {hex(0x4C8A38), hex(0x7DBB55), hex(0x285023), theme::bright, hex(0x1A3518)};
    }
    return {hex(0x27482B), hex(0x41703A), hex(0x182F1D), theme::text, theme::black};
}

/// Highlights the row if it has the focus, and returns the rectangle for its text.
Rect draw_row(Gui& gui, Rect rect, bool focused) {
    if (focused) {
        gui.draw().rounded_rect(rect, theme::highlight);
        gui.draw().text({rect.x + (gui.blink() ? 4 : 3), rect.y, rect.w, rect.h}, "▶",
                        {.color = theme::accent});
    }
    cut_left(rect, 12);
    cut_right(rect, 4);
    return rect;
}

/// Returns the rectangle that is left for the label.
Rect draw_button_icon(Gui& gui, Rect rect, gfx::Icon icon, int label_width) {
    const int side = icon.side();
    if (const int spare = rect.h - Font::line_height; spare >= side) {
        const int size = spare / side;
        gui.draw().icon({rect.centre().x - side * size / 2, rect.y + (spare - side * size + 1) / 2}, icon,
                        size);
        return {rect.x, rect.y + spare, rect.w, Font::line_height};
    }
    const int left = rect.x + (rect.w - side - 2 - label_width) / 2;
    gui.draw().icon({left, rect.centre().y - side / 2}, icon);
    return {left + side + 2, rect.y, label_width, rect.h};
}

/// Declares a widget that is pressed, and plays the sound of a press, or of its refusal.
Response pressable(Gui& gui, std::string_view id, Rect rect, bool enabled) {
    Response response = gui.widget(id, rect);
    if (response.activated) {
        gui.play(enabled ? UiSound::confirm : UiSound::error);
    }
    return enabled ? response : Response{.focused = response.focused};
}

/// The height of a slider's or a toggle's track, which grows with its row on a compact screen.
int track_height(const Gui& gui) {
    return gui.is_compact() ? std::clamp(gui.row_height() / 4 * 2 - 2, 10, 18) : 10;
}

/// Whether the panel's rows are too narrow for a label beside a value of the standard width.
bool has_short_rows(Gui& gui) {
    return gui.row(0).w < 240;
}

/// Draws the item's detail beside its text, or under it if there is no room there.
void draw_list_item(Gui& gui, Rect area, const ListItem& item) {
    constexpr int two_lines = 2 * Font::line_height;
    if (area.h >= two_lines && !item.detail.empty() &&
        gui.font().width(item.text) + gui.font().width(item.detail) + 6 > area.w) {
        cut_top(area, (area.h - two_lines) / 2);
        gui.draw().text(cut_top(area, Font::line_height), item.text, {.color = item.color});
        gui.draw().text(cut_top(area, Font::line_height), item.detail, {.color = theme::dim});
        return;
    }
    cut_right(area, gui.draw().text(area, item.detail, {.color = theme::dim, .align = Align::right}).w + 6);
    gui.draw().wrapped_text(area, item.text, {.color = item.color});
}

template <typename Value>
bool set_if_changed(Gui& gui, Value& value, Value to) {
    if (value == to) {
        return false;
    }
    value = to;
    gui.play(UiSound::move);
    return true;
}

} // namespace

bool button(Gui& gui, Rect rect, Label label, const ButtonStyle& style) {
    rect = gui.grow_to_target(rect);
    const Response response = pressable(gui, label.id, rect, style.enabled);
    if (gui.is_compact()) {
        // Rows of buttons touch, so leave some space between their faces.
        rect = {rect.x, rect.y + 1, rect.w, rect.h - 1};
    }
    draw_button(gui, rect, label.text, style, response);
    return response.activated;
}

void draw_button(Gui& gui, Rect rect, std::string_view text, const ButtonStyle& style, Response response) {
    const int text_size = gui.font().width(text, style.text_size) <= rect.w - 6 ? style.text_size : 1;
    const ButtonColors colors = button_colors(style, response.focused);
    const int sunk = response.held ? 1 : 0;
    const Rect body{rect.x + 1, rect.y + 1 + sunk, rect.w - 2, rect.h - 3 - sunk};
    DrawList& draw = gui.draw();
    draw.rounded_rect(body.expanded(1), response.focused ? theme::bright : theme::black);
    draw.fill(body, colors.face);
    draw.fill({body.x, body.y, body.w, 1}, colors.light);
    draw.fill({body.x, body.bottom() - text_size, body.w, text_size}, colors.shade);
    Rect area{body.x + 2, body.y + sunk, body.w - 4, body.h - sunk - text_size + 1};
    if (style.icon) {
        area = draw_button_icon(gui, area, *style.icon, gui.font().width(text));
    }
    draw.wrapped_text(area, text, {colors.text, text_size, Align::centre, colors.text_shadow});
}

Response tile(Gui& gui, std::string_view id, Rect rect, bool enabled) {
    rect = gui.grow_to_target(rect);
    const Response response = pressable(gui, id, rect, enabled);
    const Color face = response.focused ? theme::highlight : theme::stripe;
    gui.draw().rounded_rect(rect, response.focused ? theme::bright : theme::highlight);
    gui.draw().fill(rect.expanded(-1), enabled ? face : theme::panel);
    return response;
}

bool back_button(Gui& gui, Rect rect, std::string_view text) {
    if (button(gui, rect, {"back", text}) || gui.back()) {
        gui.play(UiSound::back);
        return true;
    }
    return false;
}

LabelledRow labelled_row(Gui& gui, Label label, HorizontalNav nav, int value_width) {
    const Rect rect = gui.row();
    const Response response = gui.widget(label.id, rect, nav);
    Rect area = draw_row(gui, rect, response.focused);
    const Rect value = cut_right(area, value_width);
    cut_right(area, gui.is_compact() ? 2 : 0);
    gui.draw().wrapped_text(area, label.text, {.color = response.focused ? theme::bright : theme::text});
    return {response, value};
}

bool toggle(Gui& gui, Label label, bool& on) {
    const int knob = track_height(gui);
    const int width = gui.is_compact() ? 2 * knob + 28 : standard_value_width;
    const auto [response, value] = labelled_row(gui, label, HorizontalNav::adjusts, width);
    const bool changed = set_if_changed(gui, on, on != (response.activated || response.step != 0));
    const Rect track{value.x, value.centre().y - knob / 2, 2 * knob + 2, knob};
    gui.draw().rounded_rect(track, theme::black);
    gui.draw().rounded_rect({track.x + 1 + (on ? knob : 0), track.y + 1, knob, knob - 2},
                            on ? theme::good : theme::border);
    gui.draw().text(value, on ? "ON" : "OFF",
                    {.color = on ? theme::text : theme::dim, .align = Align::right});
    return changed;
}

bool slider(Gui& gui, Label label, int& percent) {
    constexpr int figure_width = 36;
    const int notch_width = has_short_rows(gui) ? 4 : 5;
    const auto [response, value] =
        labelled_row(gui, label, HorizontalNav::adjusts, slider_notches * notch_width + figure_width);
    const Rect track{value.x, value.centre().y - track_height(gui) / 2, slider_notches * notch_width + 1,
                     track_height(gui)};
    int wanted = percent + response.step * slider_step;
    // A press on the label only gives it the focus.
    if (const Pointer& pointer = gui.input().pointer;
        (response.dragged || response.clicked) && pointer.origin.x > track.x - 3 * notch_width) {
        const int along = pointer.at.x - track.x;
        wanted = (along + notch_width / 2) / notch_width * slider_step;
    }
    const bool changed = set_if_changed(gui, percent, std::clamp(wanted, 0, 100));
    gui.draw().rounded_rect(track, theme::black);
    const Color lit = response.focused ? theme::accent : theme::good;
    for (int notch = 0; notch < slider_notches; ++notch) {
        gui.draw().fill({track.x + 1 + notch * notch_width, track.y + 1, notch_width - 1, track.h - 2},
                        notch * slider_step < percent ? lit : theme::stripe);
    }
    gui.draw().text(value, std::to_string(percent) + "%", {.align = Align::right});
    return changed;
}

bool choice(Gui& gui, Label label, std::span<const std::string> options, std::size_t& chosen) {
    const int width = has_short_rows(gui) ? 116 : standard_value_width;
    const auto [response, value] = labelled_row(gui, label, HorizontalNav::adjusts, width);
    const bool on_left_arrow = response.clicked && std::abs(gui.input().pointer.at.x - value.x) < value.w / 4;
    std::size_t wanted = chosen;
    if (response.step < 0 || on_left_arrow) {
        wanted += options.size() - 1;
    } else if (response.step > 0 || response.activated) {
        ++wanted;
    }
    const bool changed = set_if_changed(gui, chosen, wanted % options.size());
    const Color arrows = response.focused ? theme::accent : theme::dim;
    gui.draw().text(value, "◀", {.color = arrows});
    gui.draw().text(value, options[chosen], {.color = theme::bright, .align = Align::centre});
    gui.draw().text(value, "▶", {.color = arrows, .align = Align::right});
    return changed;
}

std::optional<std::size_t> list(Gui& gui, std::span<const ListItem> items, std::size_t rows,
                                std::size_t& page) {
    rows = gui.is_compact() ? std::max(items.size(), std::min<std::size_t>(rows, 2)) : rows;
    const std::size_t pages = std::max<std::size_t>(1, (items.size() + rows - 1) / rows);
    page = std::min(page, pages - 1);
    std::optional<std::size_t> picked;
    for (std::size_t i = page * rows; i < (page + 1) * rows; ++i) {
        const Rect rect = gui.row();
        gui.draw().fill(rect, i % 2 == 0 ? theme::stripe : theme::panel);
        if (i >= items.size()) {
            continue;
        }
        const ListItem& item = items[i];
        const Response response = gui.widget(item.id, rect);
        draw_list_item(gui, draw_row(gui, rect, response.focused), item);
        if (response.activated) {
            gui.play(UiSound::confirm);
            picked = i;
        }
    }
    page_row(gui, pages, page);
    return picked;
}

void page_row(Gui& gui, std::size_t pages, std::size_t& page) {
    std::vector<std::string> titles(pages);
    for (std::size_t i = 0; i < pages; ++i) {
        titles[i] = std::to_string(i + 1) + "/" + std::to_string(pages);
    }
    if (pages > 1) {
        choice(gui, {"page", "PAGE"}, titles, page);
    }
}

void paragraph(Gui& gui, std::string_view text, Color color) {
    for (const std::string& line : gui.font().wrapped(text, gui.row(0).w)) {
        gui.draw().text(gui.row(Font::line_height), line, {.color = color, .align = Align::centre});
    }
}

Rect middle(Rect row, int width) {
    return {row.centre().x - width / 2, row.y, width, row.h};
}

void gap(Gui& gui) {
    gui.row(gui.is_compact() ? std::min(gui.bounds().h / 96, 6) : gui.bounds().h / 64);
}

void prompts(Gui& gui, Rect line, std::span<const Prompt> items) {
    const int total = prompts_width(gui.font(), items);
    cut_left(line, std::max(4, (line.w - total) / 2));
    gui.draw().rounded_rect({line.x - 4, line.centre().y - 8, std::min(total + 8, line.w), 16},
                            theme::black.faded(0.6F));
    draw_key_caps(gui, line, items, theme::dim, theme::text);
}

void draw_key_caps(Gui& gui, Rect line, std::span<const Prompt> items, Color cap_color, Color color) {
    const Font& font = gui.font();
    for (const auto& [control, meaning] : items) {
        if (!control.empty()) {
            const Rect cap = cut_left(line, font.width(control) + cap_padding);
            gui.draw().rounded_rect({cap.x, cap.centre().y - 5, cap.w, 12}, theme::black);
            gui.draw().rounded_rect({cap.x, cap.centre().y - 6, cap.w, 11}, cap_color);
            gui.draw().text(cap, control,
                            {.color = theme::black, .align = Align::centre, .shadow = theme::none});
            cut_left(line, after_cap);
            cut_left(line, gui.draw().text(line, meaning, {.color = color}).w + between_prompts);
        }
    }
}

int prompts_width(const Font& font, std::span<const Prompt> items) {
    int total = -between_prompts;
    for (const auto& [control, meaning] : items) {
        if (!control.empty()) {
            total += font.width(control) + cap_padding + after_cap + font.width(meaning) + between_prompts;
        }
    }
    return std::max(total, 0);
}

std::vector<std::span<const Prompt>> prompt_lines(const Gui& gui, int width, std::span<const Prompt> items) {
    std::vector<std::span<const Prompt>> lines;
    while (!items.empty()) {
        std::size_t count = items.size();
        while (gui.is_compact() && count > 1 && prompts_width(gui.font(), items.first(count)) + 8 > width) {
            --count;
        }
        lines.push_back(items.first(count));
        items = items.subspan(count);
    }
    return lines;
}

void prompt_rows(Gui& gui, std::span<const Prompt> items) {
    for (const std::span<const Prompt> line : prompt_lines(gui, gui.row(0).w, items)) {
        prompts(gui, gui.is_compact() ? gui.row(prompt_pitch) : gui.row(), line);
    }
}

} // namespace buckshot::ui
