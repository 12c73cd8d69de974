#include "client/screens/journal/figures.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

std::string format_play_time(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    const std::int64_t minutes = seconds / 60;
    return minutes < 60 ? fmt::format("{}:{:02}", minutes, seconds % 60)
                        : fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
}

std::string format_accuracy(std::int64_t hits, std::int64_t shots) {
    return shots > 0 ? fmt::format("{}%", (100 * std::min(hits, shots) + shots / 2) / shots) : "–";
}

std::string format_count(std::int64_t count) {
    constexpr std::int64_t million = 1'000'000;
    if (count >= million) {
        return fmt::format("{}.{}M", count / million, count % million * 10 / million);
    }
    return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", count / 1000, count % 1000);
}

void draw_figures(Gui& gui, Rect rect, std::span<const Figure> figures, int text_size) {
    const auto count = static_cast<int>(figures.size());
    const auto width_of = [&](const Figure& figure) {
        return std::max(gui.font().width(figure.label), gui.font().width(figure.value, text_size));
    };
    const auto too_wide = [&](const Figure& figure) { return width_of(figure) > rect.w / count - 4; };
    // The columns are equal if they can be. Otherwise each has what it needs, and a share of the rest.
    const bool equal = std::ranges::none_of(figures, too_wide);
    int spare = rect.w;
    for (const Figure& figure : figures) {
        spare -= equal ? 0 : width_of(figure);
    }
    for (const Figure& figure : figures) {
        Rect cell = cut_left(rect, (equal ? 0 : width_of(figure)) + spare / count);
        gui.draw().text(cut_top(cell, Font::line_height - 1), figure.label,
                        {.color = theme::dim, .align = Align::centre});
        gui.draw().text(cell, figure.value,
                        {.color = theme::bright, .size = text_size, .align = Align::centre});
    }
}

void figure_rows(Gui& gui, std::span<const Figure> figures, std::size_t per_row) {
    const int room = gui.row(0).w / static_cast<int>(per_row) - 6;
    const bool large = std::ranges::all_of(
        figures, [&](const Figure& figure) { return gui.font().width(figure.value, 2) <= room; });
    const int size = large ? 2 : 1;
    for (std::size_t first = 0; first < figures.size(); first += per_row) {
        gui.row(3);
        const Rect row = gui.row(figures_height(size) + 4);
        gui.draw().rounded_rect(row, theme::stripe);
        draw_figures(gui, row.expanded(-2), figures.subspan(first, std::min(per_row, figures.size() - first)),
                     size);
    }
}

} // namespace buckshot::app
