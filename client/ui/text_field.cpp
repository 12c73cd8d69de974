#include "client/ui/text_field.hpp"

#include "client/ui/screen_keyboard.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::ui {
namespace {

/// Draws the box of a field in the middle of `rect`, and returns the rectangle for its text.
Rect draw_field_box(Gui& gui, Rect rect, Color border_color) {
    const int height = gui.is_compact() ? std::clamp(rect.h - 4, 14, 28) : 14;
    const Rect box{rect.x, rect.centre().y - height / 2, rect.w, height};
    gui.draw().rounded_rect(box, border_color);
    gui.draw().fill(box.expanded(-1), theme::black);
    return {box.x + 4, box.y, box.w - 8, box.h};
}

std::u32string displayed_characters(std::u32string characters, bool masked) {
    return masked ? std::u32string(characters.size(), U'•') : std::move(characters);
}

/// The text of an edit as it is drawn. Positions count characters.
struct ShownText {
    std::u32string characters;
    std::size_t caret = 0;
    std::size_t composed_from = 0;
    std::size_t composed_to = 0;
    bool selected = false;
};

ShownText shown_text(const LineEditor& editor, const Composition& composition) {
    std::u32string composed = decode_utf8(composition.text);
    std::erase_if(composed, [](char32_t character) { return !is_printable(character); });
    // What is composed will replace the selection.
    const bool replaces = editor.selected() && !composed.empty();
    const std::size_t from = replaces ? 0 : editor.caret();
    std::u32string characters = replaces ? U"" : editor.characters();
    characters.insert(from, composed);
    return {.characters = std::move(characters),
            .caret = from + std::min(composition.caret, composed.size()),
            .composed_from = from,
            .composed_to = from + composed.size(),
            .selected = editor.selected() && !replaces};
}

void handle_edit_command(TextEdit& edit, UiCommand command) {
    switch (command) {
    case UiCommand::left: edit.editor.apply(EditKey::left); break;
    case UiCommand::right: edit.editor.apply(EditKey::right); break;
    case UiCommand::up:
    case UiCommand::down: edit.state = TextEditState::unfocused; break;
    case UiCommand::confirm: edit.state = TextEditState::accepted; break;
    case UiCommand::back: edit.state = TextEditState::cancelled; break;
    }
}

} // namespace

bool text_field(Gui& gui, const TextField& field, std::string& text) {
    const int label_width = gui.is_compact() && gui.font().width(field.label.text) < 24 ? 48 : 84;
    const int width = gui.row(0).w - label_width;
    const auto [response, value] = labelled_row(gui, field.label, HorizontalNav::moves, width);
    std::optional<TextEdit>& edit = gui.state().text_edit;
    if (response.activated) {
        gui.play(UiSound::confirm);
        begin_text_edit(gui, field, text);
    }
    bool accepted = false;
    if (edit && edit->id == field.label.id) {
        text = edit->state == TextEditState::cancelled ? edit->original : edit->editor.text();
        if (edit->state == TextEditState::editing) {
            draw_text_edit(gui, value, *edit);
            return false;
        }
        accepted = edit->state == TextEditState::accepted;
        edit.reset();
    }
    const Rect rect = draw_field_box(gui, value, theme::border);
    if (text.empty()) {
        gui.draw().wrapped_text(rect, field.placeholder, {.color = theme::border});
    } else {
        gui.draw().text(rect, encode_utf8(displayed_characters(decode_utf8(text), field.masked)),
                        {.color = theme::bright});
    }
    return accepted;
}

void begin_text_edit(Gui& gui, const TextField& field, std::string_view text) {
    gui.state().focus.widget = field.label.id;
    gui.state().text_edit = TextEdit{.id = std::string(field.label.id),
                                     .label = std::string(field.label.text),
                                     .editor = LineEditor(text, field.max_characters),
                                     .masked = field.masked,
                                     .keyboard_shown = gui.pointing(),
                                     .by_touch = gui.input().device == InputDevice::touch,
                                     .original = std::string(text)};
    if (!field.holds_draft) {
        gui.state().text_edit->editor.select_all();
    }
    // The key press that started the edit is not part of the text.
    gui.ignore_input();
}

void draw_text_edit(Gui& gui, Rect rect, const TextEdit& edit) {
    const Rect area = draw_field_box(gui, rect, theme::accent);
    const ShownText shown = shown_text(edit.editor, gui.input().composition);
    const std::u32string characters = displayed_characters(shown.characters, edit.masked);
    const auto width = [&](std::size_t from, std::size_t to) {
        return gui.font().width(encode_utf8(characters.substr(from, to - from)));
    };
    const std::size_t caret = shown.caret;
    std::size_t first = caret;
    while (first > 0 && width(first - 1, caret) <= area.w) {
        --first;
    }
    std::size_t last = caret;
    while (last < characters.size() && width(first, last + 1) <= area.w) {
        ++last;
    }
    const auto x_of = [&](std::size_t index) {
        return area.x + width(first, std::clamp(index, first, last));
    };
    const int top = area.centre().y - 5;
    const std::string text = encode_utf8(characters.substr(first, last - first));
    if (shown.selected) {
        gui.draw().fill({area.x - 1, top, x_of(last) - area.x + 2, 10}, theme::accent);
        gui.draw().text(area, text, {.color = theme::black, .shadow = theme::none});
    } else {
        gui.draw().text(area, text, {.color = theme::bright});
    }
    const int composed_x = x_of(shown.composed_from);
    if (shown.composed_to > shown.composed_from) {
        gui.draw().fill({composed_x, top + 10, x_of(shown.composed_to) - composed_x, 1}, theme::good);
    }
    if (gui.blink() && !shown.selected) {
        gui.draw().fill({x_of(caret) + 1, top, 1, 10}, theme::accent);
    }
    const int entry_x = shown.selected ? area.x : composed_x;
    gui.set_text_entry({entry_x, area.y, std::max(area.right() - entry_x, 1), area.h});
}

void run_text_edit(Gui& gui) {
    gui.end_panel();
    std::optional<TextEdit>& text_edit = gui.state().text_edit;
    if (!text_edit || text_edit->state != TextEditState::editing) {
        return;
    }
    const MenuInput& input = gui.input();
    for (const Edit& edit : input.edits) {
        if (!text_edit->editor.apply(edit)) {
            gui.play(UiSound::error);
        }
    }
    // Someone who clicked the field may have only a mouse, until they press a key.
    const bool has_keyboard = input.device == InputDevice::keyboard;
    const bool uses_system_keyboard =
        input.system_keyboard && text_edit->by_touch && input.device != InputDevice::gamepad;
    text_edit->keyboard_shown =
        !uses_system_keyboard && (!has_keyboard || (text_edit->keyboard_shown && input.edits.empty() &&
                                                    input.composition.text.empty() && !input.command));
    if (text_edit->keyboard_shown) {
        screen_keyboard(gui, *text_edit);
    } else if (input.command) {
        handle_edit_command(*text_edit, *input.command);
    } else if (input.pointer.pressed) {
        // End the edit, and pass the press on to the widget under the pointer.
        text_edit->state = TextEditState::unfocused;
        gui.state().focus.pressed = gui.under_pointer();
    }
}

} // namespace buckshot::ui
