#pragma once

#include "client/screens/core/link_widgets.hpp"
#include "client/ui/clipboard/clipboard.hpp"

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
    /// It is disabled while `text` is empty. Returns true when it has copied.
    bool show(ui::Gui& gui, ui::Rect rect, ui::Label label, const std::string& text, bool primary = false);

private:
    std::optional<Instant> copied_at_;
};

/// A button that asks for the clipboard's text, which in a web page comes some frames later.
class PasteButton {
public:
    /// `prompt` is shown if the player has to paste by hand.
    void show(ui::Gui& gui, ui::Rect rect, ui::Label label, const std::string& prompt,
              const ui::ButtonStyle& style = {});
    /// Returns the text once, when it has come.
    std::optional<std::string> take();

private:
    ui::ClipboardRequest request_;
};

/// Returns true when it has given the clipboard's text to the host's server as a reply.
bool paste_reply_button(PasteButton& button, GameSession& session, ui::Gui& gui, ui::Rect rect);

/// The latest reply of a friend who is still outside, or else the latest of all. Null if there is none.
const ReplyStatus* reply_to_show(const HostingStatus& hosting);

/// Whether the lobby has a link to show as a QR code, and the height for it.
bool has_room_for_code(const GameSession& session, const ui::Gui& gui);

/// The host's rows in the lobby and the pause menu: who can join, and the buttons for inviting.
class InviteRows {
public:
    /// `brief` leaves out the line that lists the ways in, and the QR code.
    void show(ScreenStack& stack, GameSession& session, ui::Gui& gui, bool brief);

private:
    void code_rows(ScreenStack& stack, const GameSession& session, ui::Gui& gui);
    void invite_buttons(ScreenStack& stack, GameSession& session, ui::Gui& gui, bool code_shown);
    void webrtc_buttons(ScreenStack& stack, GameSession& session, ui::Gui& gui);

    CopyButton copy_;
    CopyButton copy_link_;
    PasteButton paste_;
    QrPicture qr_;
};

/// Panel rows that list addresses with what kind of network each is on, `rows` to a page.
void address_rows(ui::Gui& gui, std::span<const LocalAddress> addresses, std::uint16_t port, std::size_t rows,
                  std::size_t& page);

} // namespace buckshot::app
