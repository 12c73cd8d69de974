#include "client/screens/core/sofa_widgets.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/screens/core/roster_and_chat.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

constexpr int player_tile_spacing = 2;

int player_tiles_across(const Gui& gui, const LocalRoster& roster) {
    return gui.is_narrow() ? 2 : static_cast<int>(roster.count());
}

int player_tile_height(const Gui& gui) {
    return gui.at_least_target(18);
}

void draw_player_tile(Gui& gui, Rect rect, const LocalRoster& roster, LocalIndex player, bool unplugged) {
    const float opacity = unplugged ? 0.45F : 1;
    const std::string name = unplugged && gui.blink() ? "NO GAMEPAD" : roster.name(player);
    const int room = rect.w - 4;
    constexpr int hat_width = 15;
    // A long name takes the hat's room.
    const bool has_hat = hat_width + gui.font().width(name) <= room;
    rect = middle(rect, std::min(room, (has_hat ? hat_width : 0) + gui.font().width(name)));
    if (has_hat) {
        draw_hat(gui.draw(), cut_left(rect, hat_width).centre() - Point{2, 0}, roster.color(player), opacity);
    }
    gui.draw().wrapped_text(
        rect, name,
        {.color = unplugged && gui.blink() ? theme::bad : gfx::player_color(roster.color(player))});
}

} // namespace

std::optional<LocalIndex> player_tiles(Gui& gui, Rect line, const SessionManager& sessions,
                                       const input::Controls& controls, std::optional<LocalIndex> chosen) {
    const LocalRoster& roster = sessions.roster();
    const int across = player_tiles_across(gui, roster);
    std::optional<LocalIndex> pressed;
    int place = 0;
    for (const LocalIndex player : roster.players()) {
        const int top = line.y + place / across * (line.h + player_tile_spacing);
        const Rect rect = column({line.x, top, line.w, line.h}, place++ % across, across);
        if (tile(gui, player_tile_id(player), rect).activated) {
            pressed = player;
        }
        if (player == chosen) {
            gui.draw().fill({rect.x + 1, rect.bottom() - 3, rect.w - 2, 2},
                            gfx::player_color(roster.color(player)));
        }
        draw_player_tile(gui, rect, roster, player, lacks_pad(sessions, controls, player));
    }
    return pressed;
}

std::optional<LocalIndex> player_tile_rows(Gui& gui, const SessionManager& sessions,
                                           const input::Controls& controls,
                                           std::optional<LocalIndex> chosen) {
    const Rect rows = gui.row(player_tile_rows_height(gui, sessions.roster()));
    return player_tiles(gui, {rows.x, rows.y, rows.w, player_tile_height(gui)}, sessions, controls, chosen);
}

int player_tile_rows_height(const Gui& gui, const LocalRoster& roster) {
    const int across = player_tiles_across(gui, roster);
    const int lines = (static_cast<int>(roster.count()) + across - 1) / across;
    return lines * (player_tile_height(gui) + player_tile_spacing);
}

std::string player_tile_id(LocalIndex player) {
    return fmt::format("local_{}", player + 1);
}

bool hats_tile(Gui& gui, Rect rect, const LocalRoster& roster) {
    const bool pressed = tile(gui, "sofa", rect).activated;
    constexpr Point pitch{14, 12};
    const int lines = roster.count() > 2 ? 2 : 1;
    const Point first = rect.centre() - Point{pitch.x / 2, (lines - 1) * pitch.y / 2};
    int place = 0;
    for (const LocalIndex player : roster.players()) {
        draw_hat(gui.draw(), first + Point{place % 2 * pitch.x, place / 2 * pitch.y}, roster.color(player));
        ++place;
    }
    return pressed;
}

bool lacks_pad(const SessionManager& sessions, const input::Controls& controls, LocalIndex player) {
    return controls.unplugged(player) && !sessions.options().autoplay;
}

void JoinHint::show(Gui& gui, const input::Controls& controls) {
    constexpr Duration shown_for = 5s;
    const std::string button = controls.join_prompt();
    const Instant now = gui.input().now;
    offered_since_ = button.empty() ? std::nullopt : std::optional(offered_since_.value_or(now));
    if (!offered_since_ || now - *offered_since_ >= shown_for) {
        return;
    }
    const std::size_t first = gui.draw().shapes().size();
    prompts(gui, {0, gui.bounds().h - 14, gui.bounds().w, Font::line_height},
            {{{button, "join with another gamepad"}}});
    // The lower indexes are for the players' own hints.
    gui.draw().group_as_overlay(first, overlay::Kind::hint, max_local_players);
}

} // namespace buckshot::app
