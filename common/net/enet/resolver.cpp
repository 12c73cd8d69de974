#include "common/net/enet/resolver.hpp"

#include "common/net/enet/enet.hpp"
#include "common/platform/thread.hpp"

namespace buckshot {

std::shared_future<std::optional<Ip>> resolve_host(const std::string& host) {
    const auto answer = std::make_shared<std::promise<std::optional<Ip>>>();
    auto result = answer->get_future().share();
    if (const auto ip = host == "localhost" ? loopback_ip : parse_ip(host)) {
        answer->set_value(ip);
        return result;
    }
    run_detached([host, answer] {
        const EnetLibrary library;
        ENetAddress address{};
        const bool found = enet_address_set_host(&address, host.c_str()) == 0;
        answer->set_value(found ? std::optional(ip_of(address)) : std::nullopt);
    });
    return result;
}

} // namespace buckshot
