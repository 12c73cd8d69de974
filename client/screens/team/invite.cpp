#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/team/team_screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

void way_row(Gui& gui, const WayIn& way, bool striped) {
    Rect rect = gui.row(gui.is_narrow() ? 38 : (gui.is_tall() ? 14 : 11));
    gui.draw().fill(rect, striped ? theme::stripe : theme::none);
    gui.draw().text(cut_left(rect, 16), mark_of(way.outlook),
                    {.color = color_of(way.outlook), .align = Align::centre});
    const bool closed = way.outlook == Outlook::closed;
    gui.draw().text(cut_left(rect, 88), way.name, {.color = closed ? theme::dim : theme::bright});
    gui.draw().wrapped_text(rect, way.detail, {.color = closed ? theme::dim : theme::text});
}

class InviteScreen : public Screen {
public:
    InviteScreen(ScreenStack& stack, GameSession& session) : stack_(stack), session_(session) {
        state.focus.widget = "copy_invite";
    }

    void show(Gui& gui) override {
        const HostingStatus& hosting = session_.hosting;
        gui.begin_panel("INVITE FRIENDS", 460);
        code_box(gui, hosting.invite, "Making the invite…");
        gui.row(2);
        const Rect top = gui.row();
        copy_.show(gui, column(top, 0, 2), {"copy_invite", "COPY INVITE"}, hosting.invite, true);
        paste_reply_button(paste_, session_, gui, column(top, 1, 2));
        if (bool internet = hosting.internet; toggle(gui, {"internet", "OPEN TO THE INTERNET"}, internet)) {
            session_.server->set_internet(internet);
        }
        bool striped = false;
        for (const WayIn& way : ways_in(hosting)) {
            way_row(gui, way, striped = !striped);
        }
        gap(gui);
        advice_rows(gui);
        gui.begin_footer();
        gap(gui);
        buttons(gui);
    }

    void on_close() override { session_.reply_error.clear(); }

private:
    /// What has come of the latest reply, with a friend who is still outside put first. Or else who can join.
    void advice_rows(Gui& gui) const {
        const HostingStatus& hosting = session_.hosting;
        Advice advice = advice_for(hosting);
        if (!session_.reply_error.empty()) {
            advice = {Outlook::closed, session_.reply_error};
        } else if (const ReplyStatus* const reply = reply_to_show(hosting)) {
            advice = advice_for(*reply, hosting.port);
        } else if (!hosting.internet && advice.next_step.empty()) {
            advice.next_step =
                "For friends elsewhere, open the game to the internet. It then asks your router and "
                "a STUN server, and admits only those with the invite or the password.";
        } else if (advice.next_step.empty()) {
            advice.next_step =
                "Paste the invite into any chat. Your friends copy it, and choose CO-OP, then JOIN A GAME.";
        }
        paragraph(gui, advice.summary, color_of(advice.outlook));
        paragraph(gui, advice.cause);
        paragraph(gui, advice.next_step, advice.outlook == Outlook::closed ? theme::bright : theme::dim);
    }

    void buttons(Gui& gui) const {
        const std::vector<Rect> row = button_row(gui, {{"NEW INVITE"}, {"ADDRESSES"}, {"BACK"}});
        if (button(gui, row[0], {"new_invite", "NEW INVITE"})) {
            stack_.open(
                route::Confirm{"REVOKE THE INVITE?",
                               "Nobody new can join with the old one.\nThose who are in the game stay.",
                               "MAKE A NEW ONE", [&session = session_] { session.server->new_invite(); }});
        }
        if (button(gui, row[1], {"addresses", "ADDRESSES"})) {
            stack_.open(route::Addresses{});
        }
        if (back_button(gui, row[2])) {
            stack_.close();
        }
    }

    ScreenStack& stack_;
    GameSession& session_;
    CopyButton copy_;
    PasteButton paste_;
};

class AddressesScreen : public Screen {
public:
    AddressesScreen(ScreenStack& stack, const HostingStatus& hosting) : stack_(stack), hosting_(hosting) {}

    void show(Gui& gui) override {
        gui.begin_panel("YOUR ADDRESSES", 400);
        paragraph(gui, "The invite has the likeliest of these. A friend can also type one.", theme::dim);
        gap(gui);
        address_rows(gui, hosting_.addresses, hosting_.port, 10, page_);
        back_row(stack_, gui);
    }

private:
    ScreenStack& stack_;
    const HostingStatus& hosting_;
    std::size_t page_ = 0;
};

} // namespace

ScreenPtr invite_screen(ScreenStack& stack, GameSession& session) {
    return std::make_unique<InviteScreen>(stack, session);
}

ScreenPtr addresses_screen(ScreenStack& stack, const GameSession& session) {
    return std::make_unique<AddressesScreen>(stack, session.hosting);
}

} // namespace buckshot::app
