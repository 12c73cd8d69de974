#pragma once

#include "common/net/page/page_network.hpp"
#include "common/protocol/invite/webrtc_invite.hpp"

// How a guest in a web page reaches a server. Each of these adds a search, with its messages for the player,
// to one of the page's own transports.

namespace buckshot {

/// Joins the server that gave out the page, by WebSocket. Throws a UsageError if the page is from a static
/// host.
std::unique_ptr<Transport> dial_page_server(const PageNetwork& network);

/// How long a guest waits for the host to paste the reply.
inline constexpr Duration webrtc_reply_time = 5min;

/// Answers the offer in `invite`, shows the answer as a reply, and connects once the host has taken that.
/// server/invites/webrtc_invites.hpp is the other side.
std::unique_ptr<Transport> dial_webrtc(std::unique_ptr<WebRtcTransport> transport, const WebRtcInvite& invite,
                                       std::string player_name);

} // namespace buckshot
