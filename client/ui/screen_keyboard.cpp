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

/// Between them the first two cases hold all of ASCII, since a password may use any of it.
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

void type(Gui& gui, Entry& entry, const Edit& edit) {
    gui.play(entry.editor.apply(edit) ? MenuSound::move : MenuSound::error);
}

void letter_keys(Gui& gui, Entry& entry, Rect first_row) {
    const Alphabet& alphabet = alphabets[entry.alphabet];
    int index = 0;
    for (const char32_t character : entry.capitals ? alphabet.capital : alphabet.small) {
        Rect key = column(first_row, index % key_columns, key_columns);
        key.y += index / key_columns * key_height;
        // Named by position, so that the focus stays put when the letters change.
        const std::string id = "key " + std::to_string(index++);
        const std::string letter = encode_utf8({&character, 1});
        if (button(gui, key, letter, {.id = id})) {
            type(gui, entry, letter);
        }
    }
}

void function_keys(Gui& gui, Entry& entry, Rect row) {
    const auto key = [row](int index) { return column(row, index, 6); };
    if (button(gui, key(0), "SHIFT", {.primary = entry.capitals})) {
        entry.capitals = !entry.capitals;
    }
    const std::size_t next = (entry.alphabet + 1) % alphabets.size();
    if (button(gui, key(1), alphabets[next].name, {.id = "alphabet"})) {
        entry.alphabet = next;
    }
    if (button(gui, key(2), "SPACE")) {
        type(gui, entry, " ");
    }
    if (button(gui, key(3), "PASTE")) {
        type(gui, entry, clipboard_text());
    }
    if (button(gui, key(4), "ERASE")) {
        type(gui, entry, EditKey::backspace);
    }
    if (button(gui, key(5), "DONE", {.primary = true})) {
        entry.state = EntryState::accepted;
    }
}

} // namespace

void screen_keyboard(Gui& gui, Entry& entry) {
    gui.raise(entry.key_focus);
    constexpr int height = (key_rows + 2) * key_height + 12;
    const Rect panel{(gui.bounds().w - keyboard_width) / 2, gui.bounds().h - height - 22, keyboard_width,
                     height};
    gui.draw().fill(gui.bounds(), theme::black.faded(0.5F));
    draw_panel(gui.draw(), panel);

    Rect row{panel.x + 6, panel.y + 4, panel.w - 12, key_height};
    Rect field = row;
    cut_left(field, gui.draw().text(field, entry.label, {.color = theme::accent}).w + 8);
    const std::string count =
        std::to_string(entry.editor.characters().size()) + "/" + std::to_string(entry.editor.limit());
    gui.draw().text(cut_right(field, 54), count, {.color = theme::dim, .align = Align::right});
    draw_entry(gui, field, entry);

    row.y += key_height + 4;
    letter_keys(gui, entry, row);
    row.y += key_rows * key_height;
    function_keys(gui, entry, row);

    const Pointer& pointer = gui.input().pointer;
    if (gui.back() || (pointer.pressed && !panel.contains(pointer.at))) {
        entry.state = EntryState::left;
    }
}

} // namespace buckshot::ui
