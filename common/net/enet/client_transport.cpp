#include "common/net/enet/client_transport.hpp"

#include "common/net/enet/enet_transport.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr Duration attempt_stagger = 250ms;

class ClientTransport final : public Transport {
public:
    ClientTransport(std::unique_ptr<DatagramSocket> socket, std::unique_ptr<ServerLocator> locator)
        : enet_(EnetTransport::create(std::move(socket), EnetTransport::Side::client)),
          locator_(std::move(locator)) {}

    PeerId connect() override {
        close(id_);
        locator_->search();
        return id_ = PeerId{++last_id_};
    }

    [[nodiscard]] SearchStatus search_status() const override { return locator_->status(); }

    std::optional<NetEvent> poll(Instant now) override {
        while (std::optional<NetEvent> event = enet_->poll(now)) {
            if (event->kind == NetEvent::Kind::connected && std::erase(attempts_, event->peer) > 0) {
                close_attempts();
                winner_ = event->peer;
            }
            if (event->peer == winner_) {
                event->peer = id_;
                return event;
            }
        }
        locator_->update(enet_->connectionless(), now);
        start_attempt_if_due(now);
        return std::nullopt;
    }

    void send(PeerId peer, Channel channel, ByteView bytes) override {
        if (peer == id_) {
            enet_->send(winner_, channel, bytes);
        }
    }

    void flush() override { enet_->flush(); }

    void close(PeerId peer) override {
        if (peer == id_) {
            close_attempts();
            enet_->close(std::exchange(winner_, PeerId::none));
            id_ = PeerId::none;
        }
    }

    void wait(Duration timeout) override { enet_->wait(timeout); }

private:
    void start_attempt_if_due(Instant now) {
        const std::span<const Path> paths = locator_->paths();
        if (id_ != PeerId::none && winner_ == PeerId::none && attempts_.size() < paths.size() &&
            (attempts_.empty() || now - last_attempt_ >= attempt_stagger)) {
            attempts_.push_back(enet_->connect_to(paths[attempts_.size()]));
            last_attempt_ = now;
            enet_->flush();
        }
    }

    void close_attempts() {
        for (const PeerId attempt : std::exchange(attempts_, {})) {
            enet_->close(attempt);
        }
    }

    std::unique_ptr<EnetTransport> enet_;
    std::unique_ptr<ServerLocator> locator_;
    PeerId id_ = PeerId::none; ///< What the caller knows the connection as, from before there is one.
    std::uint32_t last_id_ = 0;
    std::vector<PeerId> attempts_; ///< ENet's connections that have yet to answer, one for each path.
    Instant last_attempt_;
    PeerId winner_ = PeerId::none; ///< The one that answered.
};

} // namespace

std::unique_ptr<Transport> make_client_transport(std::unique_ptr<DatagramSocket> socket,
                                                 std::unique_ptr<ServerLocator> locator) {
    return std::make_unique<ClientTransport>(std::move(socket), std::move(locator));
}

} // namespace buckshot
