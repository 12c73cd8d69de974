#include "client/net/transports/page_transports.hpp"

#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/nat/obstacles.hpp"
#include "common/protocol/messages.hpp"

#include <fmt/format.h>

namespace buckshot {
namespace {

/// Passes everything on to another transport, and has a search status of its own.
template <typename Inner>
class SearchingTransport : public Transport {
public:
    SearchingTransport(std::unique_ptr<Inner> inner, SearchStatus status)
        : inner_(std::move(inner)), status_(std::move(status)) {}

    PeerId connect() override { return inner_->connect(); }
    [[nodiscard]] SearchStatus search_status() const override { return status_; }
    void send(PeerId peer, Channel channel, ByteView bytes) override { inner_->send(peer, channel, bytes); }
    void flush() override { inner_->flush(); }
    void close(PeerId peer) override { inner_->close(peer); }
    void wait(Duration timeout) override { inner_->wait(timeout); }

protected:
    std::unique_ptr<Inner> inner_;
    SearchStatus status_;
};

class PageServerGuest final : public SearchingTransport<Transport> {
public:
    static constexpr Duration open_timeout = 10s;

    PageServerGuest(std::unique_ptr<Transport> websocket, const PageServer& server)
        : SearchingTransport(std::move(websocket), {.step = SearchStep::probing}), address_(server.address) {
        if (server.protocol != protocol_version) {
            status_ = {
                .failure = fmt::format(
                    "Other version: the server is version {} (protocol {}), and this page is version {} "
                    "(protocol {}). Load the page again. If that does not help, the host must update it.",
                    server.version, server.protocol, game_version(), protocol_version)};
        }
    }

    std::optional<NetEvent> poll(Instant now) override {
        if (!status_.failure.empty()) {
            return std::nullopt;
        }
        std::optional<NetEvent> event = inner_->poll(now);
        if (status_.step == SearchStep::probing) {
            started_ = started_.value_or(now);
            if (event && event->kind == NetEvent::Kind::connected) {
                status_ = {};
            } else if (event || now - *started_ > open_timeout) {
                status_ = {.failure = fmt::format("No answer from {}. Its game may have stopped, or a proxy "
                                                  "on the way may not pass on WebSocket.",
                                                  to_string(address_))};
            }
        }
        return event;
    }

private:
    Endpoint address_;
    std::optional<Instant> started_;
};

class WebRtcGuest final : public SearchingTransport<WebRtcTransport> {
public:
    WebRtcGuest(std::unique_ptr<WebRtcTransport> transport, WebRtcInvite invite, std::string name)
        : SearchingTransport(std::move(transport), {.step = SearchStep::asking_stun}),
          invite_(std::move(invite)),
          name_(std::move(name)),
          connection_(inner_->answer(to_sdp(invite_.offer, SdpType::offer))) {}

    std::optional<NetEvent> poll(Instant now) override {
        if (status_.step != SearchStep::finished) {
            search(now);
        }
        return inner_->poll(now);
    }

private:
    void search(Instant now) {
        const PeerConnectionState state = inner_->state(connection_);
        if (state == PeerConnectionState::connected) {
            status_ = {};
        } else if (state == PeerConnectionState::failed) {
            status_ = {
                .failure =
                    "This browser could not start WebRTC, which a game that is hosted from a page needs."};
        } else if (status_.step == SearchStep::awaiting_host) {
            status_.time_left = deadline_ - now;
            if (now > deadline_) {
                status_ = {.failure = fmt::format(
                               "The host was not reached. Ask for a new link, as each works only once. {}",
                               status_.obstacle.empty() ? webrtc_remedies : status_.obstacle)};
            }
        } else if (state == PeerConnectionState::waiting) {
            offer_reply(now);
        }
    }

    void offer_reply(Instant now) {
        const std::optional<SessionDescription> answer = parse_sdp(inner_->local_description(connection_));
        if (!answer) {
            status_ = {.failure = "This browser gave no address to be reached at. It may be offline, or set "
                                  "to block WebRTC."};
            return;
        }
        deadline_ = now + webrtc_reply_time;
        status_ = {.step = SearchStep::awaiting_host,
                   .reply = to_text(WebRtcReply{invite_.id, *answer, name_}),
                   .obstacle = find_obstacle(invite_.offer, *answer, Party::guest),
                   .remedies = std::string(webrtc_remedies),
                   .time_left = webrtc_reply_time};
    }

    WebRtcInvite invite_;
    std::string name_;
    PeerConnectionId connection_;
    Instant deadline_;
};

} // namespace

std::unique_ptr<Transport> dial_page_server(const PageNetwork& network) {
    if (!network.server()) {
        throw UsageError("a browser needs the host's link, which starts with http; the desktop game has one "
                         "if it hosts with --web");
    }
    return std::make_unique<PageServerGuest>(network.open_websocket(), *network.server());
}

std::unique_ptr<Transport> dial_webrtc(std::unique_ptr<WebRtcTransport> transport, const WebRtcInvite& invite,
                                       std::string player_name) {
    return std::make_unique<WebRtcGuest>(std::move(transport), invite, std::move(player_name));
}

} // namespace buckshot
