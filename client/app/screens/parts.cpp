#include "client/app/screens/parts.hpp"

#include "client/app/screens/screens.hpp"
#include "client/render/hats.hpp"

#include <fmt/core.h>

namespace buckshot::app {

using namespace ui;

namespace {

constexpr std::size_t longest_single_roster = 6;

Rect cut_column(Gui& gui, Rect& room, const RosterColumn& column) {
    const int gap = room.w > 300 ? 20 : 6;
    return cut_right(room, gui.font().width(column.heading) + gap);
}

void roster_heading(Gui& gui, Rect room, std::span<const RosterColumn> columns, std::string_view title) {
    const TextStyle style{.color = theme::dim, .align = Align::right};
    cut_right(room, 16);
    for (const RosterColumn& column : columns) {
        gui.draw().text(cut_column(gui, room, column), column.heading, style);
    }
    cut_left(room, 2);
    gui.draw().text(room, title, {.color = theme::dim});
}

void roster_line(Gui& gui, Rect room, std::span<const RosterColumn> columns, const LobbyPlayer& player,
                 bool leads) {
    DrawList& draw = gui.draw();
    const Rect tick = cut_right(room, 16);
    draw.rim({tick.x + 5, tick.centre().y - 4, 9, 9}, player.ready ? theme::none : theme::border);
    draw.text(tick, player.ready ? "✓" : "", {.color = theme::good, .align = Align::right});
    for (const RosterColumn& column : columns) {
        draw.text(cut_column(gui, room, column), column.value(player), {.align = Align::right});
    }
    const Color color = player.connected ? render::hat_color(player.hat) : theme::border;
    draw_hat(draw, cut_left(room, 14).centre(), color);
    cut_left(room, draw.text(room, player.name, {.color = color}).w + 3);
    if (leads && room.w >= gui.font().width("★")) {
        draw.text(room, "★", {.color = theme::accent});
    }
}

} // namespace

void show_menu_prompts(const Shell& shell, Gui& gui) {
    const input::Controls& controls = shell.controls();
    const bool typing = gui.page().entry && !gui.page().entry->keys_shown;
    if (controls.device() == Device::touch || controls.capturing() || shell.shopping() ||
        (gui.widgets().empty() && !typing)) {
        return;
    }
    const std::string confirm = controls.prompt(MenuCommand::confirm);
    const std::string back = controls.prompt(MenuCommand::back);
    const Rect line{0, gui.bounds().h - 14, gui.bounds().w, Font::line_height};
    if (typing) {
        prompts(gui, line, {{{confirm, "done"}, {"CTRL+V", "paste"}, {back, "cancel"}}});
    } else {
        prompts(gui, line, {{{confirm, "select"}, {gui.can_go_back() ? back : "", "back"}}});
    }
}

std::vector<Prompt> how_to_play(Shell& shell) {
    using input::Action;
    const input::Controls& controls = shell.controls();
    if (controls.device() == Device::gamepad) {
        return {{"LEFT STICK", "move"}, {"RIGHT STICK", "aim"}, {controls.prompt(Action::fire), "shoot"}};
    }
    if (controls.device() == Device::touch) {
        return {{"STICK", "move"}, {"RIGHT THUMB", "aim"}, {"TAP", "shoot"}};
    }
    const auto keys = [&](input::Slot slot, std::initializer_list<Action> actions) {
        std::string text;
        for (const Action action : actions) {
            text += controls.label(shell.profile().settings().bindings.at(action, slot));
        }
        return text;
    };
    const auto either = [&](std::initializer_list<Action> actions) {
        const std::string first = keys(input::Slot::first, actions);
        std::string second = keys(input::Slot::second, actions);
        second = second == "UPLEFTDOWNRIGHT" ? "ARROWS" : second;
        return first + (first.empty() || second.empty() ? "" : " / ") + second;
    };
    return {{either({Action::up, Action::left, Action::down, Action::right}), "move"},
            {"MOUSE", "aim"},
            {either({Action::fire}), "shoot"}};
}

void back_row(Shell& shell, Gui& gui) {
    gap(gui);
    if (back_button(gui, middle(gui.row(), lone_button_width))) {
        shell.close();
    }
}

void name_row(Shell& shell, Gui& gui, std::string& draft) {
    if (!gui.page().entry) {
        draft = shell.player_name();
    }
    text_field(gui, name_field, draft);
    if (!gui.page().entry) {
        shell.rename(draft);
    }
}

bool mode_row(Gui& gui, Mode& mode) {
    std::vector<std::string> titles;
    titles.reserve(modes.size());
    for (const ModeTraits& row : modes) {
        titles.emplace_back(row.title);
    }
    auto chosen = static_cast<std::size_t>(mode);
    const bool changed = choice(gui, "MODE", titles, chosen);
    mode = modes[chosen].mode;
    return changed;
}

bool difficulty_row(Gui& gui, Difficulty& difficulty) {
    std::array<std::string, count_of<Difficulty>> titles;
    std::ranges::transform(all_of<Difficulty>(), titles.begin(),
                           [](Difficulty it) { return difficulty_title(it); });
    auto chosen = static_cast<std::size_t>(difficulty);
    const bool changed = choice(gui, "DIFFICULTY", titles, chosen);
    difficulty = static_cast<Difficulty>(chosen);
    return changed;
}

std::string difficulty_title(Difficulty difficulty) {
    std::string title(difficulty_ids[difficulty]);
    std::ranges::transform(title, title.begin(),
                           [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
    return title;
}

std::string resume_place(int wave) {
    return fmt::format("act {}, after wave {}", act_of(wave) + 1, wave);
}

void invitation(Gui& gui, std::span<const Endpoint> addresses) {
    constexpr std::size_t most_shown = 2;
    std::string list;
    for (const Endpoint& address : addresses.first(std::min(addresses.size(), most_shown))) {
        list += (list.empty() ? "" : " or ") + to_string(address);
    }
    paragraph(gui, "Friends join at " + list, theme::bright);
    paragraph(
        gui, fmt::format("Online: forward UDP port {} and give your public address.", addresses.front().port),
        theme::dim);
}

void say(Session& session, std::string_view text) {
    if (!trim(text).empty()) {
        session.say(text);
    }
}

void draw_chat(Gui& gui, const Session& session, Rect last_line, int count, Instant since) {
    Rect line = last_line;
    for (auto said = session.chat().rbegin(); said != session.chat().rend() && said->received >= since;
         ++said) {
        const std::string speaker = said->from == PlayerId::none ? "" : said->name + ":";
        const std::vector<std::string> lines =
            gui.font().wrapped(speaker.empty() ? said->text : speaker + " " + said->text, line.w);
        const LobbyPlayer* player = session.lobby().find(said->from);
        for (std::size_t i = lines.size(); i-- > 0 && count-- > 0; line.y -= line.h) {
            gui.draw().fill({line.x - 2, line.y, gui.font().width(lines[i]) + 5, line.h},
                            theme::black.faded(0.55F));
            gui.draw().text(line, lines[i], {.color = speaker.empty() ? theme::dim : theme::bright});
            if (i == 0 && player != nullptr) {
                gui.draw().text(line, speaker, {.color = render::hat_color(player->hat)});
            }
        }
    }
}

namespace {

/// Where there is room, every mode takes the same height, so that the arrows stay under the pointer.
void describe_mode(Gui& gui, const Lobby& lobby) {
    const ModeTraits& mode = traits(lobby.mode);
    const bool in_lobby = lobby.phase == Phase::waiting;
    if (crowded(gui, lobby)) {
        return;
    }
    if (!mode.has_difficulty && gui.roomy()) {
        Rect room = gui.row();
        room.h += in_lobby ? gui.row(Font::line_height).h : 0;
        gui.draw().text(room, mode.blurb, {.color = theme::dim, .align = Align::centre});
    } else if (in_lobby) {
        gui.draw().text(gui.row(Font::line_height), mode.blurb, {.color = theme::dim, .align = Align::centre});
    }
}

} // namespace

void next_mode_row(Gui& gui, Session& session) {
    const Lobby& lobby = session.lobby();
    Mode mode = lobby.mode;
    Difficulty difficulty = lobby.difficulty;
    const ModeTraits& next = traits(mode);
    if (lobby.resumes_after > 0) {
        paragraph(gui,
                  fmt::format("{}, {}: goes on from {}.", next.title, difficulty_title(difficulty),
                              resume_place(lobby.resumes_after)),
                  theme::bright);
    } else if (lobby.leader != session.self()) {
        const std::string level = next.has_difficulty ? ", " + difficulty_title(difficulty) : "";
        paragraph(gui, fmt::format("{}{}: {}", next.title, level, next.blurb));
    } else {
        const bool other_mode = mode_row(gui, mode);
        if ((next.has_difficulty && difficulty_row(gui, difficulty)) || other_mode) {
            session.choose_mode(mode, difficulty);
        }
        describe_mode(gui, lobby);
    }
}

void ready_button(Shell& shell, Gui& gui, Rect rect, std::string_view label) {
    Session& session = shell.stay()->session;
    const Lobby& lobby = session.lobby();
    const LobbyPlayer* self = lobby.find(session.self());
    const bool ready = self != nullptr && self->ready;
    // The campaign may have been chosen only after this player came in.
    const bool reads_first = !ready && lobby.mode == Mode::campaign && owes_opening(shell);
    std::string text(ready ? "✓ WAITING" : start_label(lobby, label));
    text = reads_first ? "STORY" : text;
    if (lobby.starts_in > 0) {
        text += fmt::format(" {}", lobby.starts_in);
    }
    if (button(gui, rect, text, {.primary = !ready, .id = label})) {
        if (reads_first) {
            shell.open(opening_screen(shell));
        } else {
            session.set_ready(!ready);
        }
    }
}

std::string_view start_label(const Lobby& lobby, std::string_view usual) {
    return lobby.resumes_after > 0 ? "CONTINUE" : usual;
}

bool may_start_afresh(const Session& session) {
    return session.lobby().resumes_after > 0 && session.lobby().leader == session.self();
}

void new_run_button(Gui& gui, Rect rect, Session& session) {
    if (button(gui, rect, "NEW RUN")) {
        session.choose_mode(session.lobby().mode, session.lobby().difficulty);
        session.set_ready(true);
    }
}

std::string_view leave_label(Role role) {
    switch (role) {
    case Role::solo: return "QUIT TO TITLE";
    case Role::host: return "STOP HOSTING";
    default: return "LEAVE";
    }
}

void leave_button(Shell& shell, Gui& gui, Rect rect) {
    const std::string_view label = leave_label(shell.stay()->role);
    if (button(gui, rect, label)) {
        shell.leave();
    }
    if (gui.back()) {
        gui.page().focus.widget = label;
    }
}

void draw_hat(DrawList& draw, Point centre, Color color) {
    draw.fill({centre.x - 3, centre.y - 3, 5, 4}, color);
    draw.fill({centre.x - 5, centre.y + 1, 9, 2}, color);
}

void roster(Gui& gui, const Lobby& lobby, std::span<const RosterColumn> columns) {
    const int count = static_cast<int>(lobby.players.size());
    const int halves = lobby.players.size() > longest_single_roster ? 2 : 1;
    const int rows = (count + halves - 1) / halves;
    const int height = gui.roomy() ? 13 : 10;
    const Rect table = gui.row((rows + 1) * height);
    const auto place = [&](int half, int row) {
        return column({table.x, table.y + row * height, table.w, height}, half, halves);
    };
    for (int half = 0; half < halves; ++half) {
        roster_heading(gui, place(half, 0), columns,
                       half == 0 ? fmt::format("{} OF {}", count, lobby.max_players) : "");
    }
    for (int i = 0; i < count; ++i) {
        const LobbyPlayer& player = lobby.players[static_cast<std::size_t>(i)];
        const Rect room = place(i / rows, 1 + i % rows);
        gui.draw().fill(room, i % rows % 2 == 0 ? theme::stripe : theme::none);
        roster_line(gui, room, columns, player, player.id == lobby.leader);
    }
}

int team_card_width(const Gui& gui, const Lobby& lobby) {
    return std::min(lobby.players.size() > longest_single_roster ? 580 : 430, gui.bounds().w - 12);
}

bool crowded(const Gui& gui, const Lobby& lobby) {
    return !gui.roomy() && lobby.players.size() > 4;
}

void chat_rows(Gui& gui, const Session& session, int lines) {
    const Rect log = gui.row(lines * Font::line_height + 2);
    gui.draw().plate(log, theme::black);
    draw_chat(gui, session, {log.x + 4, log.bottom() - Font::line_height - 1, log.w - 8, Font::line_height},
              lines);
}

} // namespace buckshot::app
