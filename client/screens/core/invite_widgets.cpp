#include "client/screens/core/invite_widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

constexpr Duration copied_label_time = 2s;

Color summary_color(const Advice& advice) {
    return advice.outlook == Outlook::closed ? theme::bad : theme::bright;
}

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

bool CopyButton::show(Gui& gui, Rect rect, Label label, const std::string& text, bool primary) {
    if (copied_at_ && gui.input().now - *copied_at_ < copied_label_time) {
        label.text = "✓ COPIED";
    }
    const bool copied =
        button(gui, rect, label, {.primary = primary, .enabled = !text.empty()}) && set_clipboard_text(text);
    copied_at_ = copied ? gui.input().now : copied_at_;
    return copied;
}

void PasteButton::show(Gui& gui, Rect rect, Label label, const std::string& prompt,
                       const ButtonStyle& style) {
    if (button(gui, rect, label, style)) {
        request_ = request_clipboard_text(prompt);
    }
}

std::optional<std::string> PasteButton::take() {
    std::optional<std::string> text = request_ ? request_() : std::nullopt;
    if (text) {
        request_ = nullptr;
    }
    return text;
}

bool paste_reply_button(PasteButton& button, GameSession& session, Gui& gui, Rect rect) {
    button.show(gui, rect, {"paste_reply", "PASTE A REPLY"}, "Paste your friend's reply",
                {.enabled = session.hosting.internet});
    const std::optional<std::string> text = button.take();
    if (text) {
        session.accept_reply(*text);
    }
    return text.has_value();
}

const ReplyStatus* reply_to_show(const HostingStatus& hosting) {
    const auto waiting =
        std::find_if(hosting.replies.rbegin(), hosting.replies.rend(),
                     [](const ReplyStatus& reply) { return reply.state != ReplyStatus::State::reached; });
    if (waiting != hosting.replies.rend()) {
        return &*waiting;
    }
    return hosting.replies.empty() ? nullptr : &hosting.replies.back();
}

bool has_room_for_code(const GameSession& session, const Gui& gui) {
    const auto most_players = static_cast<std::size_t>(gui.bounds().h >= 400 ? 8 : 4);
    return (session.hosts_from_page || session.hosting.web) && gui.is_tall() && !gui.is_compact() &&
           session.client.lobby().players.size() <= most_players;
}

void InviteRows::show(ScreenStack& stack, GameSession& session, Gui& gui, bool brief) {
    const bool code_shown = !brief && has_room_for_code(session, gui);
    if (code_shown) {
        code_rows(stack, session, gui);
    } else {
        const Advice advice = session.hosts_from_page ? link_advice(session) : advice_for(session.hosting);
        paragraph(gui, advice.summary, summary_color(advice));
        if (!brief && !session.hosts_from_page) {
            ways_line(gui, session.hosting);
            gui.row(2);
        }
    }
    if (session.hosts_from_page) {
        webrtc_buttons(stack, session, gui);
    } else {
        invite_buttons(stack, session, gui, code_shown);
    }
}

void InviteRows::code_rows(ScreenStack& stack, const GameSession& session, Gui& gui) {
    const std::string& link = session.hosting.link;
    qr_.set(link);
    const int side = qr_.side(1) + 4;
    Rect area = gui.row(side);
    gui.row(2);
    const Rect frame = cut_left(area, side);
    if (tile(gui, "qr_code", frame).activated) {
        stack.open(route::Link{});
    }
    qr_.draw(gui.draw(), frame);

    const Advice for_link = link_advice(session);
    std::vector<std::pair<std::string, Color>> lines;
    if (!session.hosts_from_page) {
        const Advice for_invite = advice_for(session.hosting);
        lines.emplace_back(for_invite.summary, summary_color(for_invite));
    }
    lines.emplace_back(for_link.summary, summary_color(for_link));
    lines.emplace_back(shortened_link(link), theme::accent);
    lines.emplace_back("Scan the code to join. Press it to enlarge it.", theme::dim);
    cut_left(area, 8);
    cut_top(area, (side - static_cast<int>(lines.size()) * Font::line_height) / 2);
    for (const auto& [text, color] : lines) {
        gui.draw().text(cut_top(area, Font::line_height), text, {.color = color});
    }
}

void InviteRows::invite_buttons(ScreenStack& stack, GameSession& session, Gui& gui, bool code_shown) {
    const HostingStatus& hosting = session.hosting;
    const std::vector<Rect> row = button_row(gui, {{"COPY INVITE", hosting.web ? 4 : 1},
                                                   {"COPY LINK", hosting.web ? 4 : 0},
                                                   {"OPEN TO INTERNET", hosting.web ? 6 : 1},
                                                   {"WAYS IN…", hosting.web ? 3 : 1}});
    copy_.show(gui, row[0], {"copy_invite", "COPY INVITE"}, hosting.invite);
    if (code_shown) {
        copy_link_.show(gui, row[1], {"copy_link", "COPY LINK"}, hosting.link);
    } else if (hosting.web && button(gui, row[1], {"link", "QR CODE…"})) {
        stack.open(route::Link{});
    }
    if (!hosting.internet) {
        if (button(gui, row[2], {"open_to_the_internet", "OPEN TO INTERNET"})) {
            session.server->set_internet(true);
            stack.open(route::Invite{});
        }
    } else if (paste_reply_button(paste_, session, gui, row[2])) {
        stack.open(route::Invite{});
    }
    if (button(gui, row[3], {"invite", "WAYS IN…"})) {
        stack.open(route::Invite{});
    }
}

void InviteRows::webrtc_buttons(ScreenStack& stack, GameSession& session, Gui& gui) {
    const std::vector<Rect> row = button_row(gui, {{"INVITE A FRIEND"}, {"PASTE A REPLY"}});
    const bool invites = button(gui, row[0], {"link", "INVITE A FRIEND"});
    if (paste_reply_button(paste_, session, gui, row[1]) || invites) {
        stack.open(route::Link{});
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
            const Rect kind = gui.draw().text(rect, to_string(addresses[i].kind),
                                              {.color = theme::dim, .align = Align::right});
            cut_right(rect, kind.w + 6);
            gui.draw().text(rect, to_string(SocketAddress{addresses[i].ip, port}),
                            {.color = i == 0 ? theme::bright : theme::text});
        }
    }
    page_row(gui, pages, page);
}

} // namespace buckshot::app
