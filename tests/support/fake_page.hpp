#pragma once

#include "client/session/page.hpp"
#include "common/net/memory_transport.hpp"
#include "common/net/network.hpp"
#include "common/net/page/page_network.hpp"
#include "common/protocol/invite/session_description.hpp"

#include <map>

namespace buckshot::test {

/// What lies between some fake pages: one server's packets, and every peer connection's state.
struct FakeWeb {
    struct PeerConnection {
        SessionDescription local;
        std::string remote_username{};
    };

    MemoryNetwork packets;
    std::map<PeerConnectionId, PeerConnection> connections;
    std::uint32_t last_id = 0;
    bool blocked = false; ///< No peer connection finds a way through.
};

/// Two ends connect when each has been given the other's description.
class FakeWebRtc final : public WebRtcTransport {
public:
    FakeWebRtc(FakeWeb& web, const std::vector<IceCandidate>& candidates)
        : web_(web), candidates_(candidates) {}

    PeerConnectionId offer() override {
        inner_ = inner_ ? std::move(inner_) : web_.packets.listen();
        return add();
    }
    PeerConnectionId answer(const std::string& offer) override {
        inner_ = web_.packets.client();
        answered_ = add();
        accept(*answered_, offer);
        return *answered_;
    }
    void accept(PeerConnectionId id, const std::string& answer) override {
        web_.connections.at(id).remote_username = parse_sdp(answer).value().ice_username;
    }
    void discard(PeerConnectionId id) override { web_.connections.erase(id); }

    [[nodiscard]] PeerConnectionState state(PeerConnectionId id) const override {
        const FakeWeb::PeerConnection& own = web_.connections.at(id);
        const bool matched = std::ranges::any_of(web_.connections, [&own](const auto& other) {
            return other.second.local.ice_username == own.remote_username &&
                   other.second.remote_username == own.local.ice_username;
        });
        return matched && !web_.blocked ? PeerConnectionState::connected : PeerConnectionState::waiting;
    }
    [[nodiscard]] std::string local_description(PeerConnectionId id) const override {
        return to_sdp(web_.connections.at(id).local, answered_ ? SdpType::answer : SdpType::offer);
    }

    PeerId connect() override { return inner_->connect(); }
    std::optional<NetEvent> poll(Instant now) override {
        const bool open = inner_ && (!answered_ || state(*answered_) == PeerConnectionState::connected);
        return open ? inner_->poll(now) : std::nullopt;
    }
    void send(PeerId peer, Channel channel, ByteView bytes) override { inner_->send(peer, channel, bytes); }
    void flush() override {}
    void close(PeerId peer) override { inner_->close(peer); }
    void wait(Duration /*timeout*/) override {}

private:
    PeerConnectionId add() {
        const PeerConnectionId id{++web_.last_id};
        web_.connections[id] = {
            {"user" + std::to_string(web_.last_id), std::string(24, 'p'), {}, candidates_}};
        return id;
    }

    FakeWeb& web_;
    const std::vector<IceCandidate>& candidates_;
    std::unique_ptr<Transport> inner_;
    std::optional<PeerConnectionId> answered_;
};

/// A web page, as the game sees it. It records what it is asked to do.
struct FakePage final : app::Page, Network, PageNetwork {
    explicit FakePage(FakeWeb& shared_web) : web(shared_web) {}

    [[nodiscard]] bool can_go_full_screen() const override { return false; }
    [[nodiscard]] bool can_share() const override { return true; }
    void share(const std::string& text) override { shared = text; }
    void open_link(const std::string& url) override { opened = url; }
    void reload() override { reloaded = true; }
    void export_files() override { exported = true; }
    FileChoice choose_files() override {
        return [this] { return std::optional(chosen); };
    }

    [[nodiscard]] const PageNetwork* page() const override { return this; }
    [[nodiscard]] std::string site_url() const override { return "https://games.example/buckshot/"; }
    [[nodiscard]] const std::optional<PageServer>& server() const override { return own_server; }
    [[nodiscard]] std::unique_ptr<Transport> open_websocket() const override { return web.packets.client(); }
    [[nodiscard]] std::unique_ptr<WebRtcTransport> open_webrtc(std::span<const Endpoint>) const override {
        return std::make_unique<FakeWebRtc>(web, candidates);
    }

    [[nodiscard]] OpenPort listen(Ip, std::uint16_t) const override { refuse(); }
    [[nodiscard]] std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator>, Ip) const override {
        refuse();
    }
    [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip) const override { refuse(); }
    [[nodiscard]] std::vector<LocalAddress> local_addresses(Ip) const override { refuse(); }
    [[nodiscard]] HostLookup look_up(const std::string&) const override { refuse(); }
    [[nodiscard]] std::unique_ptr<PortMapper> map_port(Ip, Port) const override { refuse(); }
    [[noreturn]] static void refuse() { throw std::logic_error("a page was asked for a socket"); }

    FakeWeb& web;
    std::optional<PageServer> own_server;
    std::vector<IceCandidate> candidates{SocketAddress{Ip::v4(0x0B000001), 50000}, MdnsAddress{{1}, 50000}};
    app::ChosenFiles chosen;

    std::string shared;
    std::string opened;
    bool reloaded = false;
    bool exported = false;
};

} // namespace buckshot::test
