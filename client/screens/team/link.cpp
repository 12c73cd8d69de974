#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/team/team_screens.hpp"
#include "common/nat/obstacles.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

/// The link that lets a browser join, as a large QR code. A page's host also takes replies here.
class LinkScreen : public Screen {
public:
    LinkScreen(ScreenStack& stack, GameSession& session, Page* page)
        : stack_(stack), session_(session), page_(page) {
        state.focus.widget = "copy_link";
    }

    void show(Gui& gui) override {
        const HostingStatus& hosting = session_.hosting;
        const std::string& link = on_lan_ && !hosting.lan_link.empty() ? hosting.lan_link : hosting.link;
        qr_.set(link);
        gui.begin_panel(session_.hosts_from_page ? "INVITE A FRIEND" : "JOIN IN A BROWSER",
                        gui.is_tall() ? 520 : gui.columns_width(460));
        code_and_notes(gui, session_.hosts_from_page ? webrtc_notes() : server_notes(link));
        if (!hosting.lan_link.empty()) {
            toggle(gui, {"lan_link", "FOR YOUR OWN WI-FI"}, on_lan_);
        }
        gui.begin_footer();
        gap(gui);
        buttons(gui, link);
    }

    void on_close() override { session_.reply_error.clear(); }

private:
    struct Note {
        std::string text;
        Color color = theme::text;
    };

    [[nodiscard]] std::vector<Note> server_notes(const std::string& link) const {
        const Advice advice = link_advice(session_);
        return {{"A friend scans this, or opens the link, and is in the game. They need nothing installed."},
                {shortened_link(link), theme::bright},
                {advice.summary, color_of(advice.outlook)},
                {advice.next_step, theme::dim}};
    }

    [[nodiscard]] std::vector<Note> webrtc_notes() const {
        Advice advice = link_advice(session_);
        if (!session_.reply_error.empty()) {
            advice = {Outlook::closed, session_.reply_error};
        } else if (const ReplyStatus* const reply = reply_to_show(session_.hosting)) {
            advice = advice_for(*reply, 0);
            advice.next_step = advice.next_step.empty() ? "" : webrtc_remedies;
        }
        std::vector<Note> notes;
        if (advice.outlook != Outlook::closed) {
            notes = {{"1. Send one friend the link, or let them scan it."},
                     {"2. Their game shows a reply, which they send back to you."},
                     {"3. Paste it here. Keep this page open."}};
        }
        notes.insert(
            notes.end(),
            {{advice.summary, color_of(advice.outlook)}, {advice.cause}, {advice.next_step, theme::dim}});
        return notes;
    }

    /// Side by side, or one above the other on a narrow screen.
    void code_and_notes(Gui& gui, const std::vector<Note>& notes) const {
        constexpr int height_of_other_rows = 130;
        const bool narrow = gui.is_narrow();
        const int room = narrow ? std::min(gui.row(0).w, gui.bounds().h * 2 / 5)
                                : std::min(gui.bounds().h - height_of_other_rows, gui.row(0).w / 2);
        const int side = qr_.side(std::max(2, room / qr_.side(1)));
        Rect area = gui.row(narrow ? side + 8 : 0);
        const Rect picture = narrow ? area : Rect{area.x, area.y, side, side};
        qr_.draw(gui.draw(), picture);
        cut_left(area, narrow ? 0 : side + 10);
        for (const Note& note : notes) {
            for (const std::string& line : gui.font().wrapped(note.text, area.w)) {
                gui.draw().text({area.x, gui.row(Font::line_height).y, area.w, Font::line_height}, line,
                                {.color = note.color});
            }
            gui.row(note.text.empty() ? 0 : 5);
        }
        gui.row(std::max(0, picture.bottom() - gui.row(0).y));
    }

    void buttons(Gui& gui, const std::string& link) {
        const bool from_page = session_.hosts_from_page;
        const bool shares = page_ != nullptr && page_->can_share();
        const std::vector<Rect> row = button_row(gui, {{"COPY LINK", 4},
                                                       {"SHARE", shares ? 3 : 0},
                                                       {"PASTE A REPLY", from_page ? 5 : 0},
                                                       {"NEXT FRIEND", from_page ? 4 : 0},
                                                       {"BACK", from_page ? 3 : 4}});
        bool given_out = copy_.show(gui, row[0], {"copy_link", "COPY LINK"}, link, true);
        if (shares && button(gui, row[1], {"share_link", "SHARE"}, {.enabled = !link.empty()})) {
            page_->share(link);
            given_out = true;
        }
        if (from_page) {
            paste_reply_button(paste_, session_, gui, row[2]);
            if (button(gui, row[3], {"next_link", "NEXT FRIEND"}, {.enabled = !link.empty()}) || given_out) {
                session_.reply_error.clear();
                session_.server->next_invite();
            }
        }
        if (back_button(gui, row[4])) {
            stack_.close();
        }
    }

    ScreenStack& stack_;
    GameSession& session_;
    Page* page_;
    QrPicture qr_;
    CopyButton copy_;
    PasteButton paste_;
    bool on_lan_ = false;
};

} // namespace

ScreenPtr link_screen(ScreenStack& stack, GameSession& session, Page* page) {
    return std::make_unique<LinkScreen>(stack, session, page);
}

} // namespace buckshot::app
