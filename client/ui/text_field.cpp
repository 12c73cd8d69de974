#include "client/ui/text_field.hpp"

#include "client/ui/screen_keyboard.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::ui {
namespace {

/// Draws the box of a field in the middle of `rect`, and returns the room for its text.
Rect draw_well(Gui& gui, Rect rect, Color rim) {
    const Rect well{rect.x, rect.centre().y - 7, rect.w, 14};
    gui.draw().plate(well, rim);
    gui.draw().fill(well.grown(-1), theme::black);
    return {well.x + 4, well.y, well.w - 8, well.h};
}

std::u32string shown(std::u32string characters, bool masked) {
    return masked ? std::u32string(characters.size(), U'•') : std::move(characters);
}

void obey_keyboard(Entry& entry, MenuCommand command) {
    switch (command) {
    case MenuCommand::left: entry.editor.apply(EditKey::left); break;
    case MenuCommand::right: entry.editor.apply(EditKey::right); break;
    case MenuCommand::up:
    case MenuCommand::down: entry.state = EntryState::left; break;
    case MenuCommand::confirm: entry.state = EntryState::accepted; break;
    case MenuCommand::back: entry.state = EntryState::cancelled; break;
    }
}

} // namespace

bool text_field(Gui& gui, const TextField& field, std::string& text) {
    constexpr int label_width = 84;
    const int width = gui.row(0).w - label_width;
    const auto [response, value] = labelled_row(gui, field.label, Sideways::moves, width);
    std::optional<Entry>& entry = gui.page().entry;
    if (response.activated) {
        gui.play(MenuSound::confirm);
        begin_entry(gui, field, text);
    }
    bool accepted = false;
    if (entry && entry->label == field.label) {
        text = entry->state == EntryState::cancelled ? entry->original : entry->editor.text();
        if (entry->state == EntryState::editing) {
            draw_entry(gui, value, *entry);
            return false;
        }
        accepted = entry->state == EntryState::accepted;
        entry.reset();
    }
    const Rect room = draw_well(gui, value, theme::border);
    if (text.empty()) {
        gui.draw().text(room, field.placeholder, {.color = theme::border});
    } else {
        gui.draw().text(room, encode_utf8(shown(decode_utf8(text), field.masked)), {.color = theme::bright});
    }
    return accepted;
}

void begin_entry(Gui& gui, const TextField& field, std::string_view text) {
    gui.page().focus.widget = field.label;
    gui.page().entry = Entry{.label = std::string(field.label),
                             .editor = LineEditor(text, field.max_characters),
                             .masked = field.masked,
                             .keys_shown = gui.pointing(),
                             .original = std::string(text)};
    // The key that opened it is not part of the text.
    gui.ignore_input();
}

void draw_entry(Gui& gui, Rect rect, const Entry& entry) {
    const Rect room = draw_well(gui, rect, theme::accent);
    const std::u32string characters = shown(entry.editor.characters(), entry.masked);
    const auto width = [&](std::size_t from, std::size_t to) {
        return gui.font().width(encode_utf8(characters.substr(from, to - from)));
    };
    const std::size_t caret = entry.editor.caret();
    std::size_t first = caret;
    while (first > 0 && width(first - 1, caret) <= room.w) {
        --first;
    }
    std::size_t last = caret;
    while (last < characters.size() && width(first, last + 1) <= room.w) {
        ++last;
    }
    gui.draw().text(room, encode_utf8(characters.substr(first, last - first)), {.color = theme::bright});
    if (gui.blink()) {
        gui.draw().fill({room.x + width(first, caret) + 1, room.y + 2, 1, room.h - 4}, theme::accent);
    }
}

void run_entry(Gui& gui) {
    gui.close_card();
    std::optional<Entry>& entry = gui.page().entry;
    if (!entry || entry->state != EntryState::editing) {
        return;
    }
    const MenuInput& input = gui.input();
    for (const Edit& edit : input.edits) {
        if (!entry->editor.apply(edit)) {
            gui.play(MenuSound::error);
        }
    }
    // Someone who clicked the field may have only a mouse, until they press a key.
    const bool has_keyboard = input.device == Device::keyboard;
    entry->keys_shown = !has_keyboard || (entry->keys_shown && input.edits.empty() && !input.command);
    if (entry->keys_shown) {
        screen_keyboard(gui, *entry);
    } else if (input.command) {
        obey_keyboard(*entry, *input.command);
    } else if (input.pointer.pressed) {
        // The press goes on to whatever it landed on.
        entry->state = EntryState::left;
        gui.page().focus.pressed = gui.under_pointer();
    }
}

} // namespace buckshot::ui
