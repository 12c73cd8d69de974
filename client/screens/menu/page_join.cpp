#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/menu/form_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/base/error.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// JOIN A GAME in a web page, which can reach only the server that it came from, or another page by its link.
class PageJoinScreen : public Screen {
public:
    PageJoinScreen(ScreenStack& stack, SessionManager& sessions, bool spectate)
        : stack_(stack),
          sessions_(sessions),
          network_(*sessions.network().page()),
          password_(sessions.options().listen.password),
          spectate_(spectate) {
        state.focus.widget = network_.server() ? "join" : "paste_link";
    }

    void show(Gui& gui) override {
        gui.begin_panel("JOIN A GAME", 320);
        if (const std::optional<PageServer>& server = network_.server()) {
            server_rows(gui, *server);
        } else {
            paragraph(
                gui,
                "Open the link that the host sent you, or scan its QR code. Or copy it, and paste it here.");
        }
        toggle(gui, watch_only_label, spectate_);
        error_.show(gui);
        gui.begin_footer();
        gap(gui);
        const Rect row = gui.row();
        paste_.show(gui, column(row, 0, 2), {"paste_link", "PASTE A LINK"}, "Paste the host's link",
                    {.primary = !network_.server()});
        if (back_button(gui, column(row, 1, 2))) {
            stack_.close();
        }
        std::optional<std::string> pasted = paste_.take();
        for (const Edit& edit : gui.input().edits) {
            if (const std::string* const text = std::get_if<std::string>(&edit);
                text != nullptr && !state.text_edit) {
                pasted = *text;
            }
        }
        if (pasted) {
            error_.attempt(gui, [&] { follow(*pasted); });
        }
    }

private:
    void server_rows(Gui& gui, const PageServer& server) {
        paragraph(gui, "This page comes from", theme::dim);
        paragraph(gui, clean_text(server.name, max_server_name_length), theme::bright);
        paragraph(gui, "Without the host's link, you may need its password.", theme::dim);
        gap(gui);
        // The link's invite stands in for the password, unless it has been revoked.
        const bool entered = text_field(gui, password_field, password_);
        if (button(gui, gui.row(), {"join", "JOIN"}, {.primary = true}) || entered) {
            const std::optional<JoinTarget>& linked = sessions_.first_target();
            const bool invited = password_.empty() && linked && std::holds_alternative<Invite>(*linked);
            error_.attempt(gui,
                           [&] { sessions_.join(invited ? *linked : server.address, password_, spectate_); });
        }
    }

    void follow(const std::string& text) {
        const std::string link = find_web_link(text);
        if (const std::optional<WebRtcInvite> invite = find_webrtc_invite(text)) {
            sessions_.join(*invite, "", spectate_);
        } else if (find_invite(link) && link.substr(0, link.find('#')) != network_.site_url()) {
            sessions_.options().page->open_link(link);
        } else if (const std::optional<Invite> own_invite = find_invite(text)) {
            sessions_.join(*own_invite, "", spectate_);
        } else {
            throw UsageError(mentions_reply(text)
                                 ? "that is a reply, which is for the host to paste; you need the host's link"
                                 : "that is not a host's link, which starts with http and has a # in it");
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const PageNetwork& network_;
    std::string password_;
    bool spectate_;
    PasteButton paste_;
    ErrorLine error_;
};

} // namespace

ScreenPtr page_join_screen(ScreenStack& stack, SessionManager& sessions, bool spectate) {
    return std::make_unique<PageJoinScreen>(stack, sessions, spectate);
}

} // namespace buckshot::app
