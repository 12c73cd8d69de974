#include "client/ui/screen_keyboard.hpp"

#include "client/ui/text_field.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::ui {
namespace {

constexpr int key_columns = 12;
constexpr int key_rows = 4;
constexpr int keyboard_width = 404;
constexpr int keyboard_padding = 6;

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

/// The `index`th of `count` keys in `row`. On a compact screen the keys touch, to be as large as they can.
Rect key_rect(const Gui& gui, Rect row, int index, int count) {
    const int left = row.w * index / count;
    return gui.is_compact() ? Rect{row.x + left, row.y, row.w * (index + 1) / count - left, row.h}
                            : column(row, index, count);
}

void letter_keys(Gui& gui, TextEdit& edit, Rect first_row, int across) {
    const Alphabet& alphabet = alphabets[edit.alphabet];
    int index = 0;
    for (const char32_t character : edit.capitals ? alphabet.capital : alphabet.small) {
        Rect key = key_rect(gui, first_row, index % across, across);
        key.y += index / across * first_row.h;
        // The id is the key's position, so that the focus stays put when the letters change.
        const std::string id = "key_" + std::to_string(index++);
        const std::string letter = encode_utf8({&character, 1});
        if (button(gui, key, {id, letter}, {.text_size = first_row.h >= 30 ? 2 : 1})) {
            type(gui, edit, letter);
        }
    }
}

void function_keys(Gui& gui, TextEdit& edit, Rect row) {
    const auto key = [&](int index) { return key_rect(gui, row, index, 6); };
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
        edit.paste = request_clipboard_text("Paste the text here.");
    }
    if (const std::optional<std::string> text = edit.paste ? edit.paste() : std::nullopt) {
        edit.paste = nullptr;
        type(gui, edit, *text);
    }
    if (button(gui, key(4), {"erase", "ERASE"})) {
        // These keys cannot move the caret, so this is the only way to keep part of a selected text.
        if (edit.editor.selected()) {
            edit.editor.apply(EditKey::end);
        }
        type(gui, edit, EditKey::backspace);
    }
    if (button(gui, key(5), {"done", "DONE"}, {.primary = true})) {
        edit.state = TextEditState::accepted;
    }
}

} // namespace

void screen_keyboard(Gui& gui, TextEdit& edit) {
    gui.begin_modal(edit.key_focus);
    constexpr int field_height = 20;
    const int key_height = gui.at_least_target(20);
    const int full_rows_width = key_columns * gui.min_target() + 2 * keyboard_padding;
    const int width = std::min(std::max(keyboard_width, full_rows_width), gui.bounds().w - 12);
    // Where a whole row of keys would be too small for fingers, each is split in two.
    const int across = full_rows_width <= width ? key_columns : key_columns / 2;
    const int rows = key_rows * key_columns / across;
    const int height = field_height + (rows + 1) * key_height + 12;
    const Rect panel{(gui.bounds().w - width) / 2, gui.bounds().h - height - 22, width, height};
    gui.draw().fill(gui.bounds(), theme::black.faded(gui.is_compact() ? 0.75F : 0.5F));
    draw_panel(gui.draw(), panel);

    Rect row{panel.x + keyboard_padding, panel.y + 4, panel.w - 2 * keyboard_padding, field_height};
    Rect field = row;
    cut_left(field, gui.draw().text(field, edit.label, {.color = theme::accent}).w + 8);
    const std::string count =
        std::to_string(edit.editor.characters().size()) + "/" + std::to_string(edit.editor.limit());
    gui.draw().text(cut_right(field, 54), count, {.color = theme::dim, .align = Align::right});
    draw_text_edit(gui, field, edit);

    row = {row.x, row.bottom() + 4, row.w, key_height};
    letter_keys(gui, edit, row, across);
    row.y += rows * key_height;
    function_keys(gui, edit, row);

    const Pointer& pointer = gui.input().pointer;
    if (gui.back() || (pointer.pressed && !panel.contains(pointer.at))) {
        edit.state = TextEditState::unfocused;
    }
}

} // namespace buckshot::ui
