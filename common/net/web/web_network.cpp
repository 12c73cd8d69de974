#include "common/net/web/web_network.hpp"

#include "common/net/udp/udp_network.hpp"
#include "common/net/web/web_server.hpp"

namespace buckshot {
namespace {

class WebNetwork final : public UdpNetwork {
public:
    [[nodiscard]] std::unique_ptr<WebTransport> listen_web(const Site& site,
                                                           const WebSettings& settings) const override {
        return start_web_server(site, settings);
    }
};

} // namespace

const Network& web_network() {
    static const WebNetwork network;
    return network;
}

} // namespace buckshot
