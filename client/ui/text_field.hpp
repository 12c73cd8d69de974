#pragma once

#include "client/ui/widgets.hpp"

namespace buckshot::ui {

struct TextField {
    Label label;
    std::size_t max_characters = 0;
    std::string_view placeholder;
    bool masked = false;
    bool holds_draft = false; ///< Editing goes on from the end of the text, instead of selecting it all.
};

/// A panel row that edits `text` once it is pressed. Returns true when the player accepts it.
bool text_field(Gui& gui, const TextField& field, std::string& text);

/// Starts editing, as a press on the field does.
void begin_text_edit(Gui& gui, const TextField& field, std::string_view text);
/// Draws the text being edited, with its selection, its caret and whatever is being composed,
/// scrolled so that the caret shows.
void draw_text_edit(Gui& gui, Rect rect, const TextEdit& edit);
/// Sends input to the screen's active text edit, if any, and shows the on-screen keyboard to a player
/// who needs it. Call it after the screen's own widgets.
void run_text_edit(Gui& gui);

} // namespace buckshot::ui
