#include "server/app/open_ports.hpp"

#include "common/base/version.hpp"
#include "common/protocol/messages.hpp"

namespace buckshot::server {

OpenPorts open_ports(const Network& network, const ListenSettings& settings) {
    if (!settings.web) {
        return {network.listen(settings.bind, settings.port), nullptr};
    }
    // The free UDP port that the system picks may be taken in TCP.
    constexpr int max_tries = 8;
    const Site site = load_site(settings.web_root);
    const ServerInfo info{std::string(game_version()), protocol_version, settings.name};
    for (int tries = 1;; ++tries) {
        OpenPort udp = network.listen(settings.bind, settings.port);
        const WebSettings web{.bind = {settings.bind, udp.port},
                              .trusted_proxies = settings.trusted_proxies,
                              .info = info,
                              .wake = udp.connectionless->waker()};
        try {
            return {std::move(udp), network.listen_web(site, web)};
        } catch (const RuntimeError&) {
            if (settings.port != 0 || tries == max_tries) {
                throw;
            }
        }
    }
}

} // namespace buckshot::server
