#include "common/net/memory_transport.hpp"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <stdexcept>

namespace buckshot {
namespace {

/// Like a socket buffer, this limits the memory used by a receiver that has stopped reading.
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

struct MemoryNetwork::SharedState {
    std::mutex mutex;
    std::shared_ptr<Mailbox> server = std::make_shared<Mailbox>();
    /// The client's inbox for each open connection.
    std::map<PeerId, std::shared_ptr<Mailbox>> clients;
    std::uint32_t last_id = 0;
};

namespace {

class MemoryTransport final : public Transport {
public:
    MemoryTransport(std::shared_ptr<MemoryNetwork::SharedState> shared, std::shared_ptr<Mailbox> inbox,
                    Ip address)
        : shared_(std::move(shared)), inbox_(std::move(inbox)), address_(address) {}

    PeerId connect() override {
        const std::lock_guard lock(shared_->mutex);
        const PeerId id{++shared_->last_id};
        shared_->clients[id] = inbox_;
        shared_->server->post({NetEvent::Kind::connected, id, address_});
        inbox_->post({NetEvent::Kind::connected, id, loopback_ip});
        return id;
    }

    std::optional<NetEvent> poll(Instant /*now*/) override {
        const std::lock_guard lock(shared_->mutex);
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
        const std::lock_guard lock(shared_->mutex);
        Mailbox* const other = remote_mailbox(peer);
        if (other != nullptr &&
            (channel == Channel::reliable || other->events.size() < max_waiting_unreliable)) {
            other->post({NetEvent::Kind::received, peer, address_, channel, {bytes.begin(), bytes.end()}});
        }
    }

    void flush() override {}

    void close(PeerId peer) override {
        const std::lock_guard lock(shared_->mutex);
        if (Mailbox* const other = remote_mailbox(peer)) {
            other->post({NetEvent::Kind::closed, peer, address_});
        }
        shared_->clients.erase(peer);
        std::erase_if(inbox_->events, [peer](const NetEvent& event) { return event.peer == peer; });
    }

    void wait(Duration timeout) override {
        std::unique_lock lock(shared_->mutex);
        inbox_->arrived.wait_for(lock, timeout, [this] { return !inbox_->events.empty(); });
    }

private:
    Mailbox* remote_mailbox(PeerId peer) {
        const auto found = shared_->clients.find(peer);
        if (found == shared_->clients.end()) {
            return nullptr;
        }
        return inbox_ == shared_->server ? found->second.get() : shared_->server.get();
    }

    std::shared_ptr<MemoryNetwork::SharedState> shared_;
    std::shared_ptr<Mailbox> inbox_;
    Ip address_;
};

} // namespace

MemoryNetwork::MemoryNetwork() : shared_(std::make_shared<SharedState>()) {}

std::unique_ptr<Transport> MemoryNetwork::listen() const {
    return std::make_unique<MemoryTransport>(shared_, shared_->server, loopback_ip);
}

std::unique_ptr<Transport> MemoryNetwork::client(Ip address) const {
    return std::make_unique<MemoryTransport>(shared_, std::make_shared<Mailbox>(), address);
}

} // namespace buckshot
