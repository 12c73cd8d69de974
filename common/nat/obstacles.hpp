#pragma once

#include "common/protocol/invite/webrtc_invite.hpp"

// Why hole punching is unlikely to work between two machines, in words for the people at each. Both ends have
// the invite and the reply, so they come to the same answer.

namespace buckshot {

enum class Party : std::uint8_t { host, guest };

/// The reason, told to `reader`. Empty if none is known.
std::string find_obstacle(const Candidates& host, const Candidates& guest, Party reader);

/// What works where hole punching does not. `port` is the host's.
std::string remedies(std::uint16_t port, Party reader);

/// The IP addresses in a browser's description, and what they show of its NAT.
Candidates candidates_in(const SessionDescription& description);
/// As above, between two browsers. Two that may be on one network have no obstacle.
std::string find_obstacle(const SessionDescription& host, const SessionDescription& guest, Party reader);

inline constexpr std::string_view webrtc_remedies =
    "What would work: be on the same Wi-Fi, let another friend host, or host from the desktop game or a "
    "server with --web.";

} // namespace buckshot
