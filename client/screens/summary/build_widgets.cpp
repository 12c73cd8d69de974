#include "client/screens/summary/build_widgets.hpp"

#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace build_layout {

constexpr int cell_width = 196;
/// Between a panel's edge and its rows, and between a panel and the screen's edge, on both sides together.
constexpr int panel_margins = 20;
constexpr int screen_margins = 12;
constexpr int icon_column = gfx::icon_side + 6;
constexpr int line_pitch = 10;
constexpr int icon_pitch = gfx::icon_side + 2;

int columns_in(int width) {
    return std::max(1, width / cell_width);
}

std::vector<std::string> effect_lines(const Gui& gui, const BuildItem& item, int width) {
    return gui.font().wrapped(item.effect, width - icon_column - 3);
}

/// Splits the build into the items of each row.
std::vector<std::span<const BuildItem>> rows_of(std::span<const BuildItem> build, int columns) {
    std::vector<std::span<const BuildItem>> rows;
    while (!build.empty()) {
        rows.push_back(build.first(std::min(build.size(), static_cast<std::size_t>(columns))));
        build = build.subspan(rows.back().size());
    }
    return rows;
}

int row_height(const Gui& gui, std::span<const BuildItem> items, int width) {
    const int cell = column({.w = width}, 0, columns_in(width)).w;
    std::size_t lines = 0;
    for (const BuildItem& item : items) {
        lines = std::max(lines, effect_lines(gui, item, cell).size());
    }
    return (1 + static_cast<int>(lines)) * line_pitch + 5;
}

void draw_level(Gui& gui, Rect& line, const BuildItem& item) {
    for (int level = item.max_level; level > 0; --level) {
        const Rect pip = cut_right(line, 5);
        gui.draw().fill({pip.x + 1, pip.centre().y - 3, 4, 5},
                        level <= item.level ? theme::accent : theme::highlight);
    }
    cut_right(line, 3);
    const Rect text = gui.draw().text(line, fmt::format("LV {}", item.level),
                                      {.color = theme::accent, .align = Align::right});
    cut_right(line, text.w + 3);
}

void draw_item(Gui& gui, Rect cell, const BuildItem& item, int width) {
    gui.draw().rounded_rect(cell, theme::stripe);
    gui.draw().icon({cell.x + 3, cell.y + 3}, item.icon);
    cut_left(cell, icon_column);
    cut_right(cell, 3);
    cut_top(cell, 2);
    Rect title = cut_top(cell, line_pitch);
    if (item.level > 0) {
        draw_level(gui, title, item);
    } else if (gui.font().width(item.title) + gui.font().width(item.kind) + 6 <= title.w) {
        gui.draw().text(title, item.kind, {.color = theme::dim, .align = Align::right});
    }
    gui.draw().text(title, item.title, {.color = item.color});
    cell.w = width - icon_column - 3;
    for (const std::string& line : effect_lines(gui, item, width)) {
        gui.draw().text(cut_top(cell, line_pitch), line);
    }
}

std::vector<BuildItem> chosen_items(std::span<const BuildItem> build) {
    std::vector<BuildItem> chosen;
    std::ranges::copy_if(build, std::back_inserter(chosen), &BuildItem::is_chosen);
    return chosen;
}

} // namespace build_layout
} // namespace

int build_panel_width(const Gui& gui, std::span<const BuildItem> build) {
    using namespace build_layout;
    constexpr std::size_t most_in_two_columns = 6;
    const int widest = gui.bounds().w - screen_margins;
    const int columns =
        std::min(build.size() > most_in_two_columns ? 3 : 2, columns_in(widest - panel_margins));
    return gui.is_narrow() ? widest
                           : std::min(widest, std::max(columns, 2) * (cell_width + 4) + panel_margins);
}

int build_rows_height(const Gui& gui, std::span<const BuildItem> build) {
    using namespace build_layout;
    const int width = build_panel_width(gui, build) - panel_margins;
    int height = 0;
    for (const std::span<const BuildItem> items : rows_of(build, columns_in(width))) {
        height += build_layout::row_height(gui, items, width);
    }
    return height;
}

void build_rows(Gui& gui, std::span<const BuildItem> build) {
    using namespace build_layout;
    const int width = gui.row(0).w;
    const int columns = columns_in(width);
    for (const std::span<const BuildItem> items : rows_of(build, columns)) {
        Rect row = gui.row(build_layout::row_height(gui, items, width));
        cut_top(row, 2);
        int index = 0;
        for (const BuildItem& item : items) {
            draw_item(gui, column(row, index++, columns), item, column(row, 0, columns).w);
        }
    }
}

void run_facts_rows(Gui& gui, const View& view) {
    if (const std::string facts = describe_run(view); !facts.empty()) {
        gui.row(3);
        paragraph(gui, facts, theme::accent);
    }
}

void build_heading(Gui& gui) {
    gap(gui);
    const Rect row = gui.row(Font::line_height);
    const Rect text = gui.draw().text(row, "YOUR BUILD", {.color = theme::dim, .align = Align::centre});
    const int rule = text.x - row.x - 6;
    gui.draw().fill({row.x, row.centre().y - 1, rule, 1}, theme::highlight);
    gui.draw().fill({row.right() - rule, row.centre().y - 1, rule, 1}, theme::highlight);
}

int build_icons_height(std::span<const BuildItem> build, int width) {
    using namespace build_layout;
    return static_cast<int>(rows_of(chosen_items(build), width / icon_pitch).size()) * icon_pitch;
}

void draw_build_icons(Gui& gui, Rect area, std::span<const BuildItem> build) {
    using namespace build_layout;
    const std::vector<BuildItem> chosen = chosen_items(build);
    for (const std::span<const BuildItem> items : rows_of(chosen, area.w / icon_pitch)) {
        Rect line = middle(cut_top(area, icon_pitch), static_cast<int>(items.size()) * icon_pitch);
        for (const BuildItem& item : items) {
            const Rect cell = cut_left(line, icon_pitch);
            gui.draw().icon({cell.x, cell.y + 1}, item.icon);
            if (item.level > 1) {
                const Rect badge{cell.right() - 8, cell.bottom() - 9, 7, 9};
                gui.draw().fill(badge, theme::black);
                gui.draw().text(badge, std::to_string(item.level),
                                {.color = theme::accent, .align = Align::centre});
            }
        }
    }
}

} // namespace buckshot::app
