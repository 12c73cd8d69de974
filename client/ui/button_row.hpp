#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::ui {

/// The place of one button in a row.
struct ButtonSlot {
    std::string_view text; ///< The button's caption, or the longest that it can have.
    int weight = 1;        ///< Its share of the row, as for `columns`. With 0 it takes no room.
    bool main = false; ///< On a narrow screen it has a line to itself. Only the first button may ask that.
};

/// Adds panel rows for buttons side by side, and returns a rectangle for each slot. On a compact screen, the
/// buttons wrap on to as many lines as their captions and the minimum touch target need.
std::vector<Rect> button_row(Gui& gui, std::span<const ButtonSlot> slots);
std::vector<Rect> button_row(Gui& gui, std::initializer_list<ButtonSlot> slots);

/// The same layout outside a panel. Further lines go under `line`, and are as tall.
std::vector<Rect> wrap_buttons(const Gui& gui, Rect line, std::span<const ButtonSlot> slots);

} // namespace buckshot::ui
