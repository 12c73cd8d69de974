#pragma once

#include "common/cli/flags.hpp"
#include "common/net/network.hpp"
#include "common/net/page/page_network.hpp"
#include "common/protocol/invite/webrtc_invite.hpp"

#include <variant>

namespace buckshot {

/// What a player gives to say which server to join.
using JoinTarget = std::variant<Endpoint, Invite, WebRtcInvite>;

/// Reads an invite from anywhere in `text`, or else an address. Throws a UsageError that says what is wrong.
JoinTarget parse_join_target(std::string_view text);
/// The first http or https link in `text`, or "".
std::string find_web_link(std::string_view text);
Flag connect_flag(std::string help, std::optional<JoinTarget>& target);
/// How messages name the server: by its address, or as "the host".
std::string label_of(const JoinTarget& target);
/// The key and the secret for the handshake, if `target` is an invite of either kind.
std::optional<Invite> invite_in(const JoinTarget& target);

/// Creates a client's transport to `target`. Of `settings` it uses the address to bind and the STUN servers.
/// `player_name` goes in a reply. Throws what `Network::connect` throws, or a UsageError if this kind of
/// program cannot reach the target. In a web page, an address or an invite means the page's own server.
std::unique_ptr<Transport> dial(const Network& network, const JoinTarget& target,
                                const ListenSettings& settings, const std::string& player_name);

} // namespace buckshot
