#include "client/screens/core/common_widgets.hpp"

#include <fmt/core.h>

namespace buckshot::app {

using namespace ui;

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

} // namespace buckshot::app
