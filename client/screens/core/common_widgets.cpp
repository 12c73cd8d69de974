#include "client/screens/core/common_widgets.hpp"

#include "common/game/modes/campaign_defs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::app {

using namespace ui;

void show_menu_prompts(const input::Controls& controls, LocalIndex player, Gui& gui) {
    const bool typing = gui.state().text_edit && !gui.state().text_edit->keyboard_shown;
    if (controls.device(player) == InputDevice::touch || controls.capturing() ||
        (gui.widgets().empty() && !typing)) {
        return;
    }
    const std::string confirm = controls.prompt(UiCommand::confirm, player);
    const std::string back = controls.prompt(UiCommand::back, player);
    const Rect line{0, gui.bounds().h - 14, gui.bounds().w, Font::line_height};
    const std::size_t first = gui.draw().shapes().size();
    if (typing) {
        prompts(gui, line, {{{confirm, "done"}, {"CTRL+V", "paste"}, {back, "cancel"}}});
    } else {
        prompts(gui, line,
                {{{confirm, "select"},
                  {gui.can_go_back() ? back : "", "back"},
                  {controls.join_prompt(), "join"}}});
    }
    gui.draw().group_as_overlay(first, overlay::Kind::key_prompts);
}

std::vector<Prompt> how_to_play(const input::Controls& controls) {
    using input::Action;
    if (controls.device() == InputDevice::gamepad) {
        return {{"LEFT STICK", "move"}, {"RIGHT STICK", "aim"}, {controls.prompt(Action::fire), "shoot"}};
    }
    if (controls.device() == InputDevice::touch) {
        return {{"STICK", "move"}, {"RIGHT THUMB", "aim"}, {"TAP", "shoot"}};
    }
    const auto keys = [&](input::BindingSlot slot, std::initializer_list<Action> actions) {
        std::string text;
        for (const Action action : actions) {
            text += controls.label(controls.bindings().at(action, slot));
        }
        return text;
    };
    const auto either = [&](std::initializer_list<Action> actions) {
        const std::string first = keys(input::BindingSlot::first, actions);
        std::string second = keys(input::BindingSlot::second, actions);
        second = second == "UPLEFTDOWNRIGHT" ? "ARROWS" : second;
        return first + (first.empty() || second.empty() ? "" : " / ") + second;
    };
    return {{either({Action::up, Action::left, Action::down, Action::right}), "move"},
            {"MOUSE", "aim"},
            {either({Action::fire}), "shoot"}};
}

void back_row(ScreenStack& stack, Gui& gui) {
    gui.begin_footer();
    gap(gui);
    if (back_button(gui, middle(gui.row(), lone_button_width))) {
        stack.close();
    }
    gui.end_footer();
}

void name_row(SessionManager& sessions, Gui& gui, std::string& draft, LocalIndex player) {
    if (!gui.state().text_edit) {
        draft = sessions.roster().name(player);
    }
    text_field(gui, name_field, draft);
    if (!gui.state().text_edit) {
        sessions.roster().rename(player, draft);
    }
}

bool mode_row(Gui& gui, Mode& mode, std::string_view label) {
    std::vector<std::string> titles;
    titles.reserve(modes.size());
    for (const ModeDef& row : modes) {
        titles.emplace_back(row.title);
    }
    auto chosen = static_cast<std::size_t>(mode);
    const bool changed = choice(gui, {"mode", label}, titles, chosen);
    mode = modes[chosen].mode;
    return changed;
}

std::string difficulty_title(Difficulty difficulty) {
    return to_upper(difficulty_ids[difficulty]);
}

std::string describe(const ResumePoint& point) {
    return fmt::format("act {}, {}wave {}", act_of(point.wave) + 1, point.in_lull ? "after " : "",
                       point.wave);
}

std::string_view leave_label(NetRole role) {
    switch (role) {
    case NetRole::solo: return "QUIT TO TITLE";
    case NetRole::host: return "STOP HOSTING";
    default: return "LEAVE";
    }
}

void ask_to_leave(ScreenStack& stack, SessionManager& sessions) {
    const auto leave = [&sessions] { sessions.leave(); };
    if (const std::string consequence = consequence_of_leaving(*sessions.session()); consequence.empty()) {
        leave();
    } else if (sessions.session()->role == NetRole::host) {
        stack.open(route::Confirm{"STOP HOSTING?", consequence, "STOP", leave});
    } else {
        stack.open(route::Confirm{"LEAVE?", consequence, "LEAVE", leave});
    }
}

std::string consequence_of_leaving(const GameSession& session) {
    const bool playing = session.phase() == SessionPhase::playing;
    std::vector<std::string> others;
    if (session.role == NetRole::host) {
        others = session.other_people();
    }
    for (const LobbyPlayer& player : session.client.lobby().players) {
        if (playing && session.client.local_index(player.id).value_or(0) > 0) {
            others.push_back(player.name);
        }
    }
    if (others.empty()) {
        return {};
    }
    const bool saved =
        playing && session.role != NetRole::guest && session.client.view().mode == Mode::campaign;
    return fmt::format("That ends the game for {}.{}", list_names(others),
                       saved ? "\nThe campaign is saved for next time." : "");
}

std::string list_names(std::span<const std::string> names) {
    constexpr std::size_t max_listed = 3;
    if (names.size() > max_listed) {
        return fmt::format("{}, {} and {} others", names[0], names[1], names.size() - 2);
    }
    return names.size() == 1
               ? names[0]
               : fmt::format("{} and {}", fmt::join(names.first(names.size() - 1), ", "), names.back());
}

void leave_button(ScreenStack& stack, SessionManager& sessions, Gui& gui, Rect rect) {
    const std::string_view label = leave_label(sessions.session()->role);
    if (button(gui, rect, {"leave", label})) {
        ask_to_leave(stack, sessions);
    }
    if (gui.back()) {
        gui.state().focus.widget = "leave";
    }
}

} // namespace buckshot::app
