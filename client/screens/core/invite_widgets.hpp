#pragma once

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {

// Widgets for invites, replies and a host's addresses.

ui::Color color_of(Outlook outlook);
/// A tick, a question mark, a cross or dots, so that colour is not all that tells.
std::string_view mark_of(Outlook outlook);

/// Panel rows that show an invite or a reply, or `placeholder` while there is none.
void code_box(ui::Gui& gui, const std::string& code, std::string_view placeholder = "");

/// A button that puts text on the clipboard, and says so for a moment.
class CopyButton {
public:
    /// It is disabled while `text` is empty.
    void show(ui::Gui& gui, ui::Rect rect, ui::Label label, const std::string& text, bool primary = false);

private:
    std::string copied_;
    Instant copied_at_;
};

/// Returns true when it is pressed, and has given the clipboard's text to the host's server as a reply.
bool paste_reply_button(GameSession& session, ui::Gui& gui, ui::Rect rect);

/// The host's rows in the lobby and the pause menu: who can join, and the buttons for inviting.
class InviteRows {
public:
    /// `brief` leaves out the line that lists the ways in.
    void show(ScreenStack& stack, GameSession& session, ui::Gui& gui, bool brief);

private:
    CopyButton copy_;
};

/// Panel rows that list addresses with what kind of network each is on, `rows` to a page.
void address_rows(ui::Gui& gui, std::span<const LocalAddress> addresses, std::uint16_t port, std::size_t rows,
                  std::size_t& page);

} // namespace buckshot::app
