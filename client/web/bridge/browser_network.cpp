#include "client/web/bridge/browser_network.hpp"

#include "common/base/error.hpp"
#include "common/net/page/page_network.hpp"
#include "common/platform/shell_web.hpp"
#include "common/protocol/secure_channel.hpp"

namespace buckshot::web {
namespace {

using emscripten::val;

/// A `Transport` of client/web/page/src/bridge.ts, whose enumerations have the same values as these.
template <typename Interface>
class ScriptTransport : public Interface {
public:
    ScriptTransport(val script, Route route) : script_(std::move(script)), route_(route) {
        randomize(address_prefix_);
    }
    ~ScriptTransport() override { script_.call<void>("dispose"); }
    ScriptTransport(const ScriptTransport&) = delete;
    ScriptTransport& operator=(const ScriptTransport&) = delete;

    PeerId connect() override { return PeerId{script_.call<std::uint32_t>("connect")}; }

    std::optional<NetEvent> poll(Instant /*now*/) override {
        const val event = script_.call<val>("poll");
        if (event.isUndefined()) {
            return std::nullopt;
        }
        return NetEvent{static_cast<NetEvent::Kind>(event["kind"].as<int>()),
                        PeerId{event["peer"].as<std::uint32_t>()},
                        address_of(event["source"].as<std::uint32_t>()),
                        static_cast<Channel>(event["channel"].as<int>()),
                        emscripten::convertJSArrayToNumberVector<std::uint8_t>(event["bytes"]),
                        route_};
    }

    void send(PeerId peer, Channel channel, ByteView bytes) override {
        script_.call<void>("send", static_cast<std::uint32_t>(peer), static_cast<int>(channel),
                           emscripten::typed_memory_view(bytes.size(), bytes.data()));
    }

    void flush() override { script_.call<void>("flush"); }
    void close(PeerId peer) override { script_.call<void>("close", static_cast<std::uint32_t>(peer)); }
    /// A page cannot sleep. The next frame polls again.
    void wait(Duration /*timeout*/) override {}

protected:
    val script_;

private:
    /// A page is not told its guests' addresses, so each guest gets a private IPv6 /64 of their own, for the
    /// server's rate limits. It is random, so that a stored ban never falls on someone else.
    [[nodiscard]] Ip address_of(std::uint32_t source) const {
        Ip::Octets octets{0xFD};
        std::ranges::copy(address_prefix_, octets.begin() + 1);
        octets[6] = static_cast<std::uint8_t>(source >> 8U);
        octets[7] = static_cast<std::uint8_t>(source);
        return Ip::v6(octets);
    }

    Route route_;
    std::array<std::uint8_t, 5> address_prefix_{};
};

class ScriptWebRtc final : public ScriptTransport<WebRtcTransport> {
public:
    explicit ScriptWebRtc(val script) : ScriptTransport(std::move(script), Route::webrtc) {}

    PeerConnectionId offer() override { return PeerConnectionId{script_.call<std::uint32_t>("offer")}; }
    PeerConnectionId answer(const std::string& offer) override {
        return PeerConnectionId{script_.call<std::uint32_t>("answer", offer)};
    }
    void accept(PeerConnectionId id, const std::string& answer) override {
        script_.call<void>("accept", static_cast<std::uint32_t>(id), answer);
    }
    void discard(PeerConnectionId id) override {
        script_.call<void>("discard", static_cast<std::uint32_t>(id));
    }
    [[nodiscard]] PeerConnectionState state(PeerConnectionId id) const override {
        return static_cast<PeerConnectionState>(script_.call<int>("state", static_cast<std::uint32_t>(id)));
    }
    [[nodiscard]] std::string local_description(PeerConnectionId id) const override {
        return script_.call<std::string>("localDescription", static_cast<std::uint32_t>(id));
    }
};

std::optional<PageServer> read_page_server() {
    const val server = page_shell()["server"];
    if (server.isUndefined()) {
        return std::nullopt;
    }
    return PageServer{{server["host"].as<std::string>(), server["port"].as<std::uint16_t>()},
                      server["name"].as<std::string>(),
                      server["version"].as<std::string>(),
                      server["protocol"].as<int>()};
}

class BrowserNetwork final : public Network, public PageNetwork {
public:
    [[nodiscard]] const PageNetwork* page() const override { return this; }
    [[nodiscard]] std::string site_url() const override { return page_shell()["siteUrl"].as<std::string>(); }
    [[nodiscard]] const std::optional<PageServer>& server() const override { return server_; }

    [[nodiscard]] std::unique_ptr<Transport> open_websocket() const override {
        return std::make_unique<ScriptTransport<Transport>>(page_shell().call<val>("openWebSocket"),
                                                            Route::websocket);
    }

    [[nodiscard]] std::unique_ptr<WebRtcTransport>
    open_webrtc(std::span<const Endpoint> stun_servers) const override {
        val urls = val::array();
        for (const Endpoint& server : stun_servers) {
            urls.call<void>("push", "stun:" + to_string(server));
        }
        return std::make_unique<ScriptWebRtc>(page_shell().call<val>("openWebRtc", urls));
    }

    [[nodiscard]] OpenPort listen(Ip /*bind*/, std::uint16_t /*port*/) const override { refuse(); }
    [[nodiscard]] std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator> /*locator*/,
                                                     Ip /*bind*/) const override {
        refuse();
    }
    [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip /*bind*/) const override { refuse(); }
    [[nodiscard]] std::vector<LocalAddress> local_addresses(Ip /*bind*/) const override { refuse(); }
    [[nodiscard]] HostLookup look_up(const std::string& /*host*/) const override { refuse(); }
    [[nodiscard]] std::unique_ptr<PortMapper> map_port(Ip /*bind*/, Port /*port*/) const override {
        refuse();
    }

private:
    [[noreturn]] static void refuse() { throw RuntimeError("a web page has no sockets"); }

    std::optional<PageServer> server_ = read_page_server();
};

} // namespace

std::unique_ptr<Network> make_browser_network() {
    return std::make_unique<BrowserNetwork>();
}

} // namespace buckshot::web
