#include "client/screens/core/link_widgets.hpp"

#include "common/base/error.hpp"
#include "common/nat/obstacles.hpp"

namespace buckshot::app {

using namespace ui;

namespace {

/// In modules, on each side.
constexpr int quiet_zone = 4;

/// Whether only this machine can open `link`.
bool is_loopback_link(const std::string& link) {
    try {
        const std::vector<Ip> addresses =
            literal_addresses(parse_endpoint(link.substr(0, link.find('#'))).host);
        return !addresses.empty() && addresses.front().is_loopback();
    } catch (const UsageError&) {
        return false;
    }
}

Advice webrtc_advice(const HostingStatus& hosting) {
    if (hosting.link.empty()) {
        return hosting.stun.settled ? Advice{Outlook::closed, "Nobody can join from here.",
                                             "This browser is offline, or is set to block WebRTC."}
                                    : Advice{Outlook::checking, "Making a link…"};
    }
    if (is_loopback_link(hosting.link)) {
        return {Outlook::uncertain, "The link opens only on this machine.",
                "A friend can paste it under JOIN A GAME in their own copy of the page."};
    }
    if (!hosting.stun.v4 && !hosting.stun.v6) {
        return {Outlook::uncertain, "Friends on your network can join.",
                "No STUN server answered, so friends elsewhere cannot."};
    }
    if (hosting.stun.nat != NatKind::ordinary && !hosting.stun.v6) {
        return {Outlook::uncertain, "Friends on your network can join.",
                "Your router seems to be a symmetric NAT, so friends elsewhere probably cannot."};
    }
    return {Outlook::open, "Send each friend a link of their own."};
}

} // namespace

void QrPicture::set(const std::string& link) {
    if (std::exchange(link_, link) == link) {
        return;
    }
    const std::optional<QrCode> code = link.empty() ? std::nullopt : make_qr_code(link);
    code_ = code.value_or(QrCode{.size = code_.size});
}

int QrPicture::side(int module_size) const {
    return (code_.size + 2 * quiet_zone) * module_size;
}

void QrPicture::draw(DrawList& draw, Rect rect) const {
    const int module_size = std::max(1, std::min(rect.w, rect.h) / side(1));
    const int length = side(module_size);
    const Rect paper{rect.centre().x - length / 2, rect.centre().y - length / 2, length, length};
    if (code_.modules.empty()) {
        draw.rounded_rect(paper, theme::stripe);
        draw.text(paper, "…", {.color = theme::dim, .align = Align::centre});
        return;
    }
    draw.rounded_rect(paper, theme::bright);
    const Rect inner = paper.expanded(-quiet_zone * module_size);
    for (int y = 0; y < code_.size; ++y) {
        for (int x = 0; x < code_.size; ++x) {
            const int first = x;
            while (code_.dark(x, y)) {
                ++x;
            }
            if (x > first) {
                draw.fill({inner.x + first * module_size, inner.y + y * module_size,
                           (x - first) * module_size, module_size},
                          theme::black);
            }
        }
    }
}

std::string shortened_link(const std::string& link) {
    return link.empty() ? "" : link.substr(0, link.find('#')) + "#…";
}

Advice link_advice(const GameSession& session) {
    return session.hosts_from_page ? webrtc_advice(session.hosting) : link_advice_for(session.hosting);
}

} // namespace buckshot::app
