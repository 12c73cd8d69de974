#pragma once

#include "common/net/endpoint.hpp"

#include <filesystem>

namespace buckshot {

inline constexpr std::uint16_t default_stun_port = 3478;
inline constexpr std::size_t max_stun_servers = 4;

/// Two operators, so that one may be down, and so that their answers can be compared to find a symmetric NAT.
inline std::vector<Endpoint> default_stun_servers() {
    return {{"stun.cloudflare.com", default_stun_port}, {"stun.l.google.com", 19302}};
}

/// A server's network settings.
struct ListenSettings {
    std::string name = "Spider Buckshot";
    Ip bind;
    std::uint16_t port = default_port; ///< 0 picks any free port.
    int max_players = 8;
    std::string password;
    bool internet = false;    ///< Nothing is sent to a router or a STUN server without this.
    bool invite_only = false; ///< Even with no password, a newcomer needs the invite.
    std::vector<Endpoint> stun_servers = default_stun_servers();
    bool web = false;                       ///< Serves the browser game too, on the same port number in TCP.
    std::filesystem::path web_root{};       ///< Empty for the site that `find_web_root` finds.
    std::vector<IpRange> trusted_proxies{}; ///< Only these are believed about whose request they forward.
};

} // namespace buckshot
