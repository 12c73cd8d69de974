#include "client/ui/screen_keyboard.hpp"

#include "client/ui/text_field.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::ui {
namespace {

constexpr int key_columns = 12;
constexpr int key_rows = 4;
constexpr int key_height = 20;
constexpr int keyboard_width = 404;

struct Alphabet {
    std::string_view name;
    std::u32string_view small;
    std::u32string_view capital;
};

/// The first alphabet's two cases together hold all of ASCII, since a password may use any of it.
constexpr auto alphabets = std::to_array<Alphabet>({
    {"ABC", U"1234567890.:qwertyuiop-_asdfghjkl'!?zxcvbnm,;/@=",
     U"#$%^&*()[]{}QWERTYUIOP+~ASDFGHJKL\"!?ZXCVBNM<>\\|`"},
    {"ÀÉÖ", U"àáâãäåæçèéêëìíîïðñòóôõöøùúûüýÿþß¡¿«»£€¥§°±×÷©®•★",
     U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÿÞß¡¿«»£€¥§°±×÷©®•★"},
    {"АБВ", U"йцукенгшщзхъфывапролджэёячсмитьбю,.?іїєґўђјљњћџ!",
     U"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁЯЧСМИТЬБЮ,.?ІЇЄҐЎЂЈЉЊЋЏ!"},
});
static_assert(std::ranges::all_of(alphabets, [](const Alphabet& alphabet) {
    return alphabet.small.size() == key_columns * key_rows &&
           alphabet.capital.size() == alphabet.small.size();
}));

void type(Gui& gui, TextEdit& text_edit, const Edit& edit) {
    gui.play(text_edit.editor.apply(edit) ? UiSound::move : UiSound::error);
}

void letter_keys(Gui& gui, TextEdit& edit, Rect first_row) {
    const Alphabet& alphabet = alphabets[edit.alphabet];
    int index = 0;
    for (const char32_t character : edit.capitals ? alphabet.capital : alphabet.small) {
        Rect key = column(first_row, index % key_columns, key_columns);
        key.y += index / key_columns * key_height;
        // The id is the key's position, so that the focus stays put when the letters change.
        const std::string id = "key_" + std::to_string(index++);
        const std::string letter = encode_utf8({&character, 1});
        if (button(gui, key, {id, letter})) {
            type(gui, edit, letter);
        }
    }
}

void function_keys(Gui& gui, TextEdit& edit, Rect row) {
    const auto key = [row](int index) { return column(row, index, 6); };
    if (button(gui, key(0), {"shift", "SHIFT"}, {.primary = edit.capitals})) {
        edit.capitals = !edit.capitals;
    }
    const std::size_t next = (edit.alphabet + 1) % alphabets.size();
    if (button(gui, key(1), {"alphabet", alphabets[next].name})) {
        edit.alphabet = next;
    }
    if (button(gui, key(2), {"space", "SPACE"})) {
        type(gui, edit, " ");
    }
    if (button(gui, key(3), {"paste", "PASTE"})) {
        type(gui, edit, clipboard_text());
    }
    if (button(gui, key(4), {"erase", "ERASE"})) {
        type(gui, edit, EditKey::backspace);
    }
    if (button(gui, key(5), {"done", "DONE"}, {.primary = true})) {
        edit.state = TextEditState::accepted;
    }
}

} // namespace

void screen_keyboard(Gui& gui, TextEdit& edit) {
    gui.begin_modal(edit.key_focus);
    constexpr int height = (key_rows + 2) * key_height + 12;
    const Rect panel{(gui.bounds().w - keyboard_width) / 2, gui.bounds().h - height - 22, keyboard_width,
                     height};
    gui.draw().fill(gui.bounds(), theme::black.faded(0.5F));
    draw_panel(gui.draw(), panel);

    Rect row{panel.x + 6, panel.y + 4, panel.w - 12, key_height};
    Rect field = row;
    cut_left(field, gui.draw().text(field, edit.label, {.color = theme::accent}).w + 8);
    const std::string count =
        std::to_string(edit.editor.characters().size()) + "/" + std::to_string(edit.editor.limit());
    gui.draw().text(cut_right(field, 54), count, {.color = theme::dim, .align = Align::right});
    draw_text_edit(gui, field, edit);

    row.y += key_height + 4;
    letter_keys(gui, edit, row);
    row.y += key_rows * key_height;
    function_keys(gui, edit, row);

    const Pointer& pointer = gui.input().pointer;
    if (gui.back() || (pointer.pressed && !panel.contains(pointer.at))) {
        edit.state = TextEditState::unfocused;
    }
}

} // namespace buckshot::ui
