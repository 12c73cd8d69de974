#include "client/screens/summary/sofa_results.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/summary/run_summary.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace result_card {

constexpr int full_width = 150;
constexpr int name_height = 14;
constexpr int line_pitch = 10;
constexpr int picture_side = 26;
/// A card that is narrower has no room for a picture beside the longest cause.
constexpr int min_width_for_picture = 140;

/// How much a card shows. The rest is in the player's full summary.
struct Form {
    bool picture = false;
    int figure_columns = 1;

    [[nodiscard]] int ending_height() const { return picture ? picture_side + 4 : 2 * line_pitch + 3; }
    [[nodiscard]] int height() const {
        return name_height + ending_height() + 4 / figure_columns * line_pitch + 5;
    }
};

void draw_name(Gui& gui, Rect band, const PlayerView& player, bool focused) {
    DrawList& draw = gui.draw();
    const Color color = gfx::player_color(player.color_index);
    draw.fill(band, theme::black);
    draw.fill(cut_bottom(band, 1), color);
    cut_right(band, 2);
    if (constexpr int hat_width = 17; hat_width + gui.font().width(player.name) <= band.w) {
        draw_hat(draw, cut_left(band, hat_width).centre(), player.color_index);
    } else {
        cut_left(band, 2);
    }
    cut_left(band, draw.text(band, player.name, {.color = color}).w + 4);
    for (const std::string_view more : {"MORE ▶", "▶"}) {
        if (gui.font().width(more) <= band.w) {
            draw.text(band, more, {.color = focused ? theme::accent : theme::dim, .align = Align::right});
            break;
        }
    }
}

void draw_ending(Gui& gui, Rect area, const Ending& ending, Portraits* portraits) {
    if (portraits != nullptr) {
        portraits->draw(gui, {area.x, area.centre().y - picture_side / 2, picture_side, picture_side},
                        ending.picture, {.animated = true});
        cut_left(area, picture_side + 4);
    }
    cut_top(area, (area.h - 2 * line_pitch + 1) / 2);
    gui.draw().text(cut_top(area, line_pitch), ending.caption, {.color = theme::dim});
    gui.draw().text(cut_top(area, line_pitch), ending.name, {.color = theme::accent});
}

void draw_figure_table(Gui& gui, Rect area, std::span<const Figure> figures, int table_columns) {
    const int rows = static_cast<int>(figures.size()) / table_columns;
    int index = 0;
    for (const Figure& figure : figures) {
        Rect cell = column({area.x, area.y + index % rows * line_pitch, area.w, line_pitch}, index / rows,
                           table_columns);
        cut_left(cell, index++ / rows * 4);
        gui.draw().text(cell, figure.label, {.color = theme::dim});
        gui.draw().text(cell, figure.value, {.color = theme::bright, .align = Align::right});
    }
}

std::array<Figure, 4> figures_of(const RunStats& stats, const LobbyPlayer* listed) {
    return {{{"KILLS", format_count(stats[Stat::kills])},
             {"ACCURACY", format_accuracy(stats[Stat::hits], stats[Stat::shots])},
             {"DAMAGE", format_count(stats[Stat::damage_dealt])},
             {"FREED", format_count(listed != nullptr ? listed->revives : 0)}}};
}

} // namespace result_card
} // namespace

int sofa_results_width(const View& view) {
    return static_cast<int>(view.local_players.size()) * (result_card::full_width + 4) + 16;
}

std::optional<PlayerId> SofaResults::show(Gui& gui, const View& view, const Lobby& lobby) {
    using namespace result_card;
    const auto count = static_cast<int>(view.local_players.size());
    const int across = gui.is_narrow() ? 2 : count;
    const int width = column(gui.row(0), 0, across).w;
    const Form form{.picture = width >= min_width_for_picture, .figure_columns = width >= 190 ? 2 : 1};
    std::optional<PlayerId> pressed;
    Rect row;
    int place = 0;
    for (const LocalPlayerView& local : view.local_players) {
        if (place % across == 0) {
            gui.row(3);
            row = gui.row(form.height());
        }
        Rect card = column(row, place++ % across, across);
        const Response response = tile(gui, fmt::format("summary_{}", local.index + 1), card);
        pressed = response.activated ? local.id : pressed;
        card = card.expanded(-1);
        if (const PlayerView* const player = view.find(local.id)) {
            draw_name(gui, cut_top(card, name_height), *player, response.focused);
        }
        card = middle(card, card.w - 6);
        if (const std::optional<RunSummary> summary = summarize_run(view, local.id)) {
            draw_ending(gui, cut_top(card, form.ending_height()), summary->ending,
                        form.picture ? &portraits_[local.index] : nullptr);
            draw_figure_table(gui, card, figures_of(local.record->latest.stats, lobby.find(local.id)),
                              form.figure_columns);
        }
    }
    return pressed;
}

} // namespace buckshot::app
