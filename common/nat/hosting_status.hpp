#pragma once

#include "common/nat/stun_client.hpp"

// What a server knows of how friends can reach it, and that in plain words, for the console and the screens.

namespace buckshot {

/// What has come of a guest's reply.
struct ReplyStatus {
    enum class State : std::uint8_t { trying, reached, not_reached };

    ProbeToken token{};
    std::string name;
    State state = State::trying;
    std::string obstacle{}; ///< From `find_obstacle`.

    bool operator==(const ReplyStatus&) const = default;
};

struct HostingStatus {
    std::string invite; ///< Empty while the ways in are being found, which takes a few seconds at most.
    std::string link;   ///< Opens the game in a browser and joins. Empty if browsers cannot join.
    /// The link for the host's own network, if that differs. Many routers cannot loop a connection to their
    /// outer address back inside (hairpinning).
    std::string lan_link;
    bool internet = false;
    std::uint16_t port = 0;
    std::vector<LocalAddress> addresses;
    PortMapping mapping;
    StunResult stun;
    std::vector<ReplyStatus> replies; ///< The latest last.
    bool web = false;                 ///< Whether the port serves browsers too, in TCP.
    PortMapping web_mapping;          ///< Of that TCP port.

    bool operator==(const HostingStatus&) const = default;
};

/// The addresses for the invite.
Candidates host_candidates(const HostingStatus& status);

enum class Outlook : std::uint8_t { open, uncertain, closed, checking };

struct WayIn {
    std::string_view name;
    Outlook outlook = Outlook::closed;
    std::string detail;

    bool operator==(const WayIn&) const = default;
};

/// The same network, the router's port, IPv6, and a reply, in the order that a guest tries them.
std::array<WayIn, 4> ways_in(const HostingStatus& status);

struct Advice {
    Outlook outlook = Outlook::closed;
    std::string summary;     ///< One short sentence.
    std::string next_step{}; ///< Empty if there is nothing to do.
    std::string cause{};     ///< Of a reply's failure.

    bool operator==(const Advice&) const = default;
};

/// Who can join with the invite.
Advice advice_for(const HostingStatus& status);
Advice advice_for(const ReplyStatus& reply, std::uint16_t port);

/// Sets `link` and `lan_link` from the rest of the status.
void write_links(HostingStatus& status);
/// Who can join with the link.
Advice link_advice_for(const HostingStatus& status);

} // namespace buckshot
