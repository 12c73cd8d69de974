#include "client/app/screens/parts.hpp"

#include "client/render/hats.hpp"

#include <fmt/core.h>

namespace buckshot::app {

using namespace ui;

namespace {

constexpr int tight_line = 11;

void draw_player(Gui& gui, Rect room, const LobbyPlayer& player) {
    const Color color = player.connected ? render::hat_color(player.hat) : theme::border;
    const Rect hat = cut_left(room, 13);
    gui.draw().fill({hat.x + 4, hat.centre().y - 3, 5, 4}, color);
    gui.draw().fill({hat.x + 2, hat.centre().y + 1, 9, 2}, color);
    gui.draw().text(room, player.name, {.color = color});
}

} // namespace

void show_menu_prompts(const Shell& shell, Gui& gui) {
    const input::Controls& controls = shell.controls();
    const bool typing = gui.page().entry && !gui.page().entry->keys_shown;
    if (controls.device() == Device::touch || controls.capturing() || (gui.widgets().empty() && !typing)) {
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

void back_row(Shell& shell, Gui& gui) {
    gap(gui);
    if (back_button(gui, gui.row())) {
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

void invitation(Gui& gui, std::span<const Endpoint> addresses) {
    constexpr std::size_t most_shown = 2;
    std::string list;
    for (const Endpoint& address : addresses.first(std::min(addresses.size(), most_shown))) {
        list += (list.empty() ? "" : " or ") + to_string(address);
    }
    paragraph(gui, "Friends join at " + list, theme::bright);
    paragraph(gui,
              fmt::format("Over the internet: forward UDP port {} and give your public address.",
                          addresses.front().port),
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

void next_mode_row(Gui& gui, Session& session) {
    Mode mode = session.lobby().mode;
    if (session.lobby().leader != session.self()) {
        gui.draw().text(gui.row(), fmt::format("{}: {}", traits(mode).title, traits(mode).blurb),
                        {.align = Align::centre});
    } else if (mode_row(gui, mode)) {
        session.choose_mode(mode);
    }
}

void ready_button(Gui& gui, Rect rect, Session& session, std::string_view label) {
    const Lobby& lobby = session.lobby();
    const LobbyPlayer* self = lobby.find(session.self());
    const bool ready = self != nullptr && self->ready;
    std::string text = ready ? "✓ WAITING" : std::string(label);
    if (lobby.starts_in > 0) {
        text += fmt::format(" {}", lobby.starts_in);
    }
    if (button(gui, rect, text, {.primary = !ready, .id = label})) {
        session.set_ready(!ready);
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

void roster(Gui& gui, std::span<const LobbyPlayer> players, int lines,
            const std::function<void(const LobbyPlayer&, Rect&)>& describe) {
    const int count = static_cast<int>(players.size());
    const int columns = count > lines ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const int height = gui.roomy() ? Font::line_height + 1 : tight_line;
    const Rect table = gui.row(rows * height);
    for (int i = 0; i < count; ++i) {
        const LobbyPlayer& player = players[static_cast<std::size_t>(i)];
        Rect room = column({table.x, table.y + i % rows * height, table.w, height}, i / rows, columns);
        gui.draw().fill(room, i % rows % 2 == 0 ? theme::stripe : theme::panel);
        gui.draw().text(cut_right(room, 12), player.ready ? "✓" : "",
                        {.color = theme::good, .align = Align::centre});
        describe(player, room);
        draw_player(gui, room, player);
    }
}

} // namespace buckshot::app
