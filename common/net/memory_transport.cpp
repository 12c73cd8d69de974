#include "common/net/memory_transport.hpp"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <stdexcept>

namespace buckshot {
namespace {

/// Like a socket's buffer, this bounds what an end that has stopped reading can cost.
constexpr std::size_t max_waiting_unreliable = 1024;

} // namespace

struct Mailbox {
    std::deque<NetEvent> events;
    std::condition_variable arrived;

    void post(NetEvent event) {
        events.push_back(std::move(event));
        arrived.notify_one();
    }
};

struct MemoryNetwork::Exchange {
    std::mutex mutex;
    std::shared_ptr<Mailbox> server = std::make_shared<Mailbox>();
    /// The client's side of each open connection.
    std::map<PeerId, std::shared_ptr<Mailbox>> clients;
    std::uint32_t ids_given = 0;
};

namespace {

class MemoryTransport final : public Transport {
public:
    MemoryTransport(std::shared_ptr<MemoryNetwork::Exchange> exchange, std::shared_ptr<Mailbox> inbox,
                    Ip address)
        : exchange_(std::move(exchange)), inbox_(std::move(inbox)), address_(address) {}

    PeerId dial() override {
        const std::lock_guard lock(exchange_->mutex);
        const PeerId id{++exchange_->ids_given};
        exchange_->clients[id] = inbox_;
        exchange_->server->post({NetEvent::Kind::connected, id, address_});
        inbox_->post({NetEvent::Kind::connected, id, loopback_ip});
        return id;
    }

    std::optional<NetEvent> poll(Instant /*now*/) override {
        const std::lock_guard lock(exchange_->mutex);
        if (inbox_->events.empty()) {
            return std::nullopt;
        }
        NetEvent event = std::move(inbox_->events.front());
        inbox_->events.pop_front();
        return event;
    }

    void send(PeerId peer, Channel channel, ByteView bytes) override {
        if (bytes.size() > max_packet_size) {
            throw std::length_error("a packet is too long for one datagram");
        }
        const std::lock_guard lock(exchange_->mutex);
        Mailbox* const other = far_end(peer);
        if (other != nullptr &&
            (channel == Channel::reliable || other->events.size() < max_waiting_unreliable)) {
            other->post({NetEvent::Kind::received, peer, address_, channel, {bytes.begin(), bytes.end()}});
        }
    }

    void flush() override {}

    void close(PeerId peer) override {
        const std::lock_guard lock(exchange_->mutex);
        if (Mailbox* const other = far_end(peer)) {
            other->post({NetEvent::Kind::closed, peer, address_});
        }
        exchange_->clients.erase(peer);
        std::erase_if(inbox_->events, [peer](const NetEvent& event) { return event.peer == peer; });
    }

    void wait(Duration timeout) override {
        std::unique_lock lock(exchange_->mutex);
        inbox_->arrived.wait_for(lock, timeout, [this] { return !inbox_->events.empty(); });
    }

private:
    Mailbox* far_end(PeerId peer) {
        const auto found = exchange_->clients.find(peer);
        if (found == exchange_->clients.end()) {
            return nullptr;
        }
        return inbox_ == exchange_->server ? found->second.get() : exchange_->server.get();
    }

    std::shared_ptr<MemoryNetwork::Exchange> exchange_;
    std::shared_ptr<Mailbox> inbox_;
    Ip address_;
};

} // namespace

MemoryNetwork::MemoryNetwork() : exchange_(std::make_shared<Exchange>()) {}

std::unique_ptr<Transport> MemoryNetwork::listen() const {
    return std::make_unique<MemoryTransport>(exchange_, exchange_->server, loopback_ip);
}

std::unique_ptr<Transport> MemoryNetwork::client(Ip address) const {
    return std::make_unique<MemoryTransport>(exchange_, std::make_shared<Mailbox>(), address);
}

} // namespace buckshot
