#include "client/screens/menu/form_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/base/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

/// There is room for a whole chat message with an invite somewhere in it.
constexpr TextField address_field{{"address", "ADDRESS"}, 2000, "such as 192.168.1.20, or an invite"};

/// Not every system says when the clipboard changes, and reading it waits on another program.
constexpr Duration clipboard_interval = 500ms;

class JoinScreen : public Screen {
public:
    JoinScreen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile,
               std::string address)
        : stack_(stack),
          sessions_(sessions),
          profile_(profile),
          address_(std::move(address)),
          password_(sessions.options().listen.password) {}

    void show(Gui& gui) override {
        const bool just_opened = !clipboard_read_;
        if (just_opened || gui.input().now - *clipboard_read_ >= clipboard_interval) {
            clipboard_read_ = gui.input().now;
            read_clipboard();
        }
        if (just_opened && !offered_) {
            start_typing(gui);
        }
        gui.begin_panel("JOIN A GAME", 360);
        std::optional<JoinTarget> chosen = offer_rows(gui);
        bool go = text_field(gui, address_field, address_);
        go = text_field(gui, password_field, password_) || go;
        toggle(gui, watch_only_label, watch_only_);
        error_.show(gui);
        go = go_or_back(stack_, gui, {"join", "JOIN"}, !offered_) || go;
        if (std::optional<JoinTarget> picked = recent_list(gui, go)) {
            chosen = std::move(picked);
        }
        if (go || chosen) {
            error_.attempt(gui, [&] {
                sessions_.join(chosen ? *chosen : parse_join_target(address_), password_, watch_only_);
            });
        }
    }

private:
    void read_clipboard() {
        const std::optional<Invite> before = std::exchange(offered_, std::nullopt);
        clipboard_fault_.clear();
        try {
            offered_ = find_invite(clipboard_text());
        } catch (const UsageError& error) {
            clipboard_fault_ = std::string("On the clipboard: ") + error.what() + ".";
        }
        // Someone who has begun to type an address is not interrupted.
        if (offered_ && offered_ != before && (!state.text_edit || address_.empty())) {
            state.text_edit.reset();
            state.focus.widget = "join_with_invite";
        }
    }

    /// Returns the clipboard's invite when the player chooses it.
    std::optional<JoinTarget> offer_rows(Gui& gui) const {
        bool chosen = false;
        if (offered_) {
            paragraph(gui, "There is an invite on your clipboard.", theme::bright);
            gui.row(2);
            chosen =
                button(gui, gui.row(22), {"join_with_invite", "JOIN WITH THIS INVITE"}, {.primary = true});
        } else if (!clipboard_fault_.empty()) {
            paragraph(gui, clipboard_fault_, theme::accent);
        } else {
            paragraph(gui, "Copy the host's invite, and it is offered here.", theme::dim);
        }
        gap(gui);
        return chosen ? offered_ : std::optional<JoinTarget>();
    }

    /// Starts editing at once: a player with a keyboard expects to type or paste, even after a click.
    void start_typing(Gui& gui) {
        if (!address_.empty()) {
            begin_text_edit(gui, password_field, password_);
        } else if (gui.input().device == InputDevice::keyboard) {
            begin_text_edit(gui, address_field, address_);
            state.text_edit->keyboard_shown = false;
        }
    }

    /// Returns a recent invite when it is picked. A recent address is put in its field, and sets `go`.
    std::optional<JoinTarget> recent_list(Gui& gui, bool& go) {
        const std::vector<profile::RecentInvite>& invites = profile_.recent_invites();
        std::vector<ListItem> items;
        items.reserve(invites.size() + profile_.recent_servers().size());
        for (const profile::RecentInvite& recent : invites) {
            items.push_back({fmt::format("invite_{}", items.size() + 1), recent.server_name, "invite"});
        }
        for (const std::string& address : profile_.recent_servers()) {
            items.push_back({.id = address, .text = address});
        }
        if (items.empty()) {
            return std::nullopt;
        }
        gap(gui);
        paragraph(gui, "RECENT", theme::dim);
        const std::size_t room = gui.is_tall() ? 5 : 3;
        const std::optional<std::size_t> picked =
            list(gui, items, items.size() <= room ? items.size() : room - 1, list_page_);
        if (picked && *picked >= invites.size()) {
            address_ = items[*picked].text;
            go = true;
        }
        return picked && *picked < invites.size() ? invites[*picked].invite : std::optional<JoinTarget>();
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const profile::Profile& profile_;
    std::string address_;
    std::string password_;
    bool watch_only_ = false;
    std::optional<Invite> offered_;
    std::string clipboard_fault_;
    std::size_t list_page_ = 0;
    std::optional<Instant> clipboard_read_;
    ErrorLine error_;
};

} // namespace

ScreenPtr join_screen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile,
                      const std::string& address) {
    return std::make_unique<JoinScreen>(stack, sessions, profile, address);
}

} // namespace buckshot::app
