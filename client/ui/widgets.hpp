#pragma once

#include "client/ui/button_row.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::ui {

/// A widget's id and caption. Focus and tests use the `id`, which must be unique on its screen. Players read
/// the `text`, which may change from frame to frame, or with the language.
struct Label {
    std::string_view id;
    std::string_view text;
};

struct ButtonStyle {
    bool primary = false; ///< Drawn in orange, to mark the screen's main action.
    int text_size = 1;
    std::optional<gfx::Icon> icon; ///< Above the label if there is room, or else before it.
    bool enabled = true; ///< If not, it is greyed out. It can still take the focus, but not be pressed.
};

/// Returns true when it is pressed. It grows to the minimum touch target, and a label that is too wide wraps.
bool button(Gui& gui, Rect rect, Label label, const ButtonStyle& style = {});
/// Only draws a button, for a screen that handles the input itself.
void draw_button(Gui& gui, Rect rect, std::string_view text, const ButtonStyle& style, Response response);
/// Returns true when it is pressed, or the player goes back in any other way.
bool back_button(Gui& gui, Rect rect, std::string_view text = "BACK");

/// A blank button, for the caller to draw on.
Response tile(Gui& gui, std::string_view id, Rect rect, bool enabled = true);

// The next three each add a panel row, and return true when their value has changed.

bool toggle(Gui& gui, Label label, bool& on);
bool slider(Gui& gui, Label label, int& percent);
bool choice(Gui& gui, Label label, std::span<const std::string> options, std::size_t& chosen);

/// A panel row with its label at the left, highlighted while it has the focus.
struct LabelledRow {
    Response response;
    Rect value; ///< The area at the right of the row, for the widget's value.
};
LabelledRow labelled_row(Gui& gui, Label label, HorizontalNav nav, int value_width);

struct ListItem {
    std::string id;
    std::string text;
    std::string detail; ///< Shown at the right of the row.
    Color color = theme::text;
};

/// Shows `rows` items at a time, with a page selector if there are more. A compact screen shows them
/// all, and scrolls. Returns the index picked, if any.
std::optional<std::size_t> list(Gui& gui, std::span<const ListItem> items, std::size_t rows,
                                std::size_t& page);

/// A row that turns the pages of a list, if it has more than one.
void page_row(Gui& gui, std::size_t pages, std::size_t& page);

/// Centred text, in as many panel rows as it needs.
void paragraph(Gui& gui, std::string_view text, Color color = theme::text);
void gap(Gui& gui);
/// A rectangle of `width`, centred in `row`.
Rect middle(Rect row, int width);

/// A hint: the name of a key or button, and what it does.
struct Prompt {
    std::string control;
    std::string meaning;
};

/// A centred line of key caps, each with its meaning. A prompt with no control is left out.
void prompts(Gui& gui, Rect line, std::span<const Prompt> items);
/// The same with no plate behind them, from the left of `line`. `color` is for the meanings.
void draw_key_caps(Gui& gui, Rect line, std::span<const Prompt> items, Color cap_color, Color color);
/// The width of `draw_key_caps`.
int prompts_width(const Font& font, std::span<const Prompt> items);
/// The distance between lines of prompts.
inline constexpr int prompt_pitch = 16;
/// Splits `items` into lines for `prompts` that are no wider than `width`, if the screen is compact.
std::vector<std::span<const Prompt>> prompt_lines(const Gui& gui, int width, std::span<const Prompt> items);
/// Prompts in as many panel rows as they need.
void prompt_rows(Gui& gui, std::span<const Prompt> items);

} // namespace buckshot::ui
