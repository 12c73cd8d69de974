#include "client/net/join_target.hpp"

#include "client/net/transports/invite_locator.hpp"
#include "client/net/transports/page_transports.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/net/host_locator.hpp"

namespace buckshot {
namespace {

/// No host name has a longer part between its dots, and no invite is so short.
constexpr std::size_t max_word_in_address = 63;

/// Whether `text` is an address with a dot inside its host, which may hold an invite's prefix by chance.
bool is_dotted_address(std::string_view text) {
    try {
        const std::string host = parse_endpoint(text).host;
        return host.find('.') < host.size() - 1;
    } catch (const UsageError&) {
        return false;
    }
}

bool has_word_as_long_as_an_invite(std::string_view text) {
    std::size_t length = 0;
    return std::ranges::any_of(text, [&length](char c) {
        const bool in_word = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        length = in_word ? length + 1 : 0;
        return length > max_word_in_address;
    });
}

} // namespace

JoinTarget parse_join_target(std::string_view text) {
    const bool has_long_word = has_word_as_long_as_an_invite(text);
    const bool is_address = is_dotted_address(text);
    if (is_address && !has_long_word) {
        return parse_endpoint(text);
    }
    if (std::optional<Invite> invite = find_invite(text)) {
        return std::move(*invite);
    }
    if (std::optional<WebRtcInvite> invite = find_webrtc_invite(text)) {
        return std::move(*invite);
    }
    if (find_reply(text) || find_webrtc_reply(text)) {
        throw UsageError("this is a reply, which is for the host to paste; you need the host's invite");
    }
    if (has_long_word && !is_address) {
        throw UsageError("this invite is mistyped or cut short at its start; copy all of it again");
    }
    return parse_endpoint(text);
}

std::string find_web_link(std::string_view text) {
    const std::string cleaned = normalize_pasted(text);
    const std::size_t start = std::min(cleaned.find("http://"), cleaned.find("https://"));
    return start == std::string::npos
               ? ""
               : cleaned.substr(start, cleaned.find_first_of(" \t\r\n\"'<>)`", start) - start);
}

Flag connect_flag(std::string help, std::optional<JoinTarget>& target) {
    return {"connect", "INVITE|HOST[:PORT]", std::move(help),
            [&target](std::string_view text) { target = parse_join_target(text); }};
}

std::string label_of(const JoinTarget& target) {
    const Endpoint* const endpoint = std::get_if<Endpoint>(&target);
    return endpoint != nullptr ? to_string(*endpoint) : "the host";
}

std::optional<Invite> invite_in(const JoinTarget& target) {
    if (const WebRtcInvite* const link = std::get_if<WebRtcInvite>(&target)) {
        return Invite{.server = link->server, .secret = link->secret};
    }
    const Invite* const invite = std::get_if<Invite>(&target);
    return invite != nullptr ? std::optional(*invite) : std::nullopt;
}

std::unique_ptr<Transport> dial(const Network& network, const JoinTarget& target,
                                const ListenSettings& settings, const std::string& player_name) {
    const WebRtcInvite* const link = std::get_if<WebRtcInvite>(&target);
    if (const PageNetwork* const page = network.page()) {
        return link != nullptr ? dial_webrtc(page->open_webrtc(settings.stun_servers), *link, player_name)
                               : dial_page_server(*page);
    }
    if (link != nullptr) {
        throw UsageError("this game is hosted from a web page; open the link in a browser to join it");
    }
    if (const Invite* const invite = std::get_if<Invite>(&target)) {
        return network.connect(std::make_unique<InviteLocator>(network, *invite, settings.bind,
                                                               settings.stun_servers, player_name),
                               settings.bind);
    }
    return network.connect(std::make_unique<HostLocator>(network, std::get<Endpoint>(target), settings.bind),
                           settings.bind);
}

} // namespace buckshot
