#include "client/screens/core/invite_widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

constexpr Duration copied_label_time = 2s;

/// One centred line with each way's mark and name.
void ways_line(Gui& gui, const HostingStatus& hosting) {
    constexpr int between = 9;
    const std::array ways = ways_in(hosting);
    std::vector<std::string> labels;
    int width = -between;
    for (const WayIn& way : ways) {
        const SocketAddress first{hosting.addresses.front().ip, hosting.port};
        const bool with_address = labels.empty() && first.ip.is_v4();
        labels.push_back(fmt::format("{} {}{}", mark_of(way.outlook), way.name,
                                     with_address ? fmt::format(" ({})", to_string(first)) : ""));
        width += gui.font().width(labels.back()) + between;
    }
    Rect line = gui.row(Font::line_height);
    cut_left(line, std::max(0, (line.w - width) / 2));
    for (std::size_t i = 0; i < ways.size(); ++i) {
        const Color color = ways[i].outlook == Outlook::closed ? theme::dim : color_of(ways[i].outlook);
        cut_left(line, std::min(line.w, gui.draw().text(line, labels[i], {.color = color}).w + between));
    }
}

} // namespace

Color color_of(Outlook outlook) {
    return std::array{theme::good, theme::accent, theme::bad, theme::text}.at(
        static_cast<std::size_t>(outlook));
}

std::string_view mark_of(Outlook outlook) {
    return std::array{"✓", "?", "×", "…"}.at(static_cast<std::size_t>(outlook));
}

void code_box(Gui& gui, const std::string& code, std::string_view placeholder) {
    // Lines of equal length, so that the code reads as one block.
    const int available = gui.row(0).w - 24;
    const int count = std::max(2, (gui.font().width(code) + available - 1) / available);
    const auto per_line =
        (code.size() + static_cast<std::size_t>(count) - 1) / static_cast<std::size_t>(count);
    constexpr int line_height = 10;
    Rect box = gui.row(count * line_height + 6);
    gui.draw().rounded_rect(box, theme::highlight);
    gui.draw().fill(box.expanded(-1), theme::black);
    if (code.empty()) {
        gui.draw().text(box, placeholder, {.color = theme::dim, .align = Align::centre});
    }
    cut_top(box, 3);
    for (std::size_t at = 0; at < code.size(); at += per_line) {
        gui.draw().text(cut_top(box, line_height), code.substr(at, per_line),
                        {.color = theme::bright, .align = Align::centre});
    }
}

void CopyButton::show(Gui& gui, Rect rect, Label label, const std::string& text, bool primary) {
    if (!text.empty() && text == copied_ && gui.input().now - copied_at_ < copied_label_time) {
        label.text = "✓ COPIED";
    }
    if (button(gui, rect, label, {.primary = primary, .enabled = !text.empty()}) &&
        set_clipboard_text(text)) {
        copied_ = text;
        copied_at_ = gui.input().now;
    }
}

bool paste_reply_button(GameSession& session, Gui& gui, Rect rect) {
    const bool pressed =
        button(gui, rect, {"paste_reply", "PASTE A REPLY"}, {.enabled = session.hosting.internet});
    if (pressed) {
        session.accept_reply(clipboard_text());
    }
    return pressed;
}

void InviteRows::show(ScreenStack& stack, GameSession& session, Gui& gui, bool brief) {
    const Advice advice = advice_for(session.hosting);
    paragraph(gui, advice.summary, advice.outlook == Outlook::closed ? theme::bad : theme::bright);
    if (!brief) {
        ways_line(gui, session.hosting);
        gui.row(2);
    }
    const Rect row = gui.row();
    copy_.show(gui, column(row, 0, 3), {"copy_invite", "COPY INVITE"}, session.hosting.invite);
    if (!session.hosting.internet) {
        if (button(gui, column(row, 1, 3), {"open_to_the_internet", "OPEN TO INTERNET"})) {
            session.server->set_internet(true);
            stack.open(route::Invite{});
        }
    } else if (paste_reply_button(session, gui, column(row, 1, 3))) {
        stack.open(route::Invite{});
    }
    if (button(gui, column(row, 2, 3), {"invite", "WAYS IN…"})) {
        stack.open(route::Invite{});
    }
}

void address_rows(Gui& gui, std::span<const LocalAddress> addresses, std::uint16_t port, std::size_t rows,
                  std::size_t& page) {
    rows = std::min(rows, addresses.size());
    const std::size_t pages = (addresses.size() + rows - 1) / rows;
    page = std::min(page, pages - 1);
    for (std::size_t i = page * rows; i < (page + 1) * rows; ++i) {
        Rect rect = gui.row(Font::line_height);
        gui.draw().fill(rect, i % 2 == 0 ? theme::stripe : theme::none);
        if (i < addresses.size()) {
            cut_left(rect, 12);
            cut_right(rect, 4);
            gui.draw().text(cut_right(rect, 64), to_string(addresses[i].kind),
                            {.color = theme::dim, .align = Align::right});
            gui.draw().text(rect, to_string(SocketAddress{addresses[i].ip, port}),
                            {.color = i == 0 ? theme::bright : theme::text});
        }
    }
    page_row(gui, pages, page);
}

} // namespace buckshot::app
