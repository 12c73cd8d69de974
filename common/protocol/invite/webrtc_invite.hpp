#pragma once

#include "common/protocol/invite/invite.hpp"
#include "common/protocol/invite/session_description.hpp"

// The invite and the reply of a game that is hosted from a web page. They are WebRTC's offer and answer,
// which people carry in place of a signalling server. An offer can be answered only once, so each guest needs
// an invite of their own. Both are code words like those of invite.hpp, and docs/contributors/protocol.md has
// their layout.

namespace buckshot {

/// Tells the host which of its offers a reply answers.
enum class OfferId : std::uint32_t {};

struct WebRtcInvite {
    KeyPrefix server{};
    InviteSecret secret{};
    OfferId id{};
    SessionDescription offer;

    bool operator==(const WebRtcInvite&) const = default;
};

struct WebRtcReply {
    OfferId id{};
    SessionDescription answer;
    std::string name;

    bool operator==(const WebRtcReply&) const = default;
};

std::string to_text(const WebRtcInvite& invite);
std::string to_text(const WebRtcReply& reply);

/// These find and throw as `find_invite` does.
std::optional<WebRtcInvite> find_webrtc_invite(std::string_view text);
std::optional<WebRtcReply> find_webrtc_reply(std::string_view text);

} // namespace buckshot
