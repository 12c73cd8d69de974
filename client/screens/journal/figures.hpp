#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::app {

/// "4:07", or "1:04:07" from an hour on.
std::string format_play_time(std::int64_t ticks);
/// "68%", or a dash if there were no shots.
std::string format_accuracy(std::int64_t hits, std::int64_t shots);
/// "12,345". From a million on it is rounded down, as "1.2M", to keep it short.
std::string format_count(std::int64_t count);

/// A number, and what it counts.
struct Figure {
    std::string_view label;
    std::string value;
};

/// The height that `draw_figures` needs for values of `text_size`.
constexpr int figures_height(int text_size) {
    return ui::Font::line_height + 3 + ui::Font::cap_height * text_size;
}

/// Spreads the figures across `rect`, each under its label.
void draw_figures(ui::Gui& gui, ui::Rect rect, std::span<const Figure> figures, int text_size = 1);
/// Panel rows of figures, `per_row` to a row. They are large if they all fit so.
void figure_rows(ui::Gui& gui, std::span<const Figure> figures, std::size_t per_row);

} // namespace buckshot::app
