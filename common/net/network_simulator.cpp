#include "common/net/network_simulator.hpp"

namespace buckshot {

NetworkSimulator::NetworkSimulator(std::unique_ptr<Transport> inner, NetworkConditions conditions, Seed seed)
    : inner_(std::move(inner)), conditions_(conditions), random_{seed} {}

void NetworkSimulator::pump(Instant now) {
    now_ = now;
    flush();
    while (auto event = inner_->poll(now)) {
        traffic_.bytes_down += event->bytes.size() + datagram_overhead;
        enqueue(down_, std::move(*event));
    }
}

std::optional<NetEvent> NetworkSimulator::poll(Instant now) {
    pump(now);
    return dequeue(down_);
}

void NetworkSimulator::send(PeerId peer, Channel channel, ByteView bytes) {
    traffic_.bytes_up += bytes.size() + datagram_overhead;
    enqueue(up_, {NetEvent::Kind::received, peer, {}, channel, {bytes.begin(), bytes.end()}});
}

void NetworkSimulator::flush() {
    while (const auto event = dequeue(up_)) {
        if (event->kind == NetEvent::Kind::closed) {
            inner_->close(event->peer);
        } else {
            inner_->send(event->peer, event->channel, event->bytes);
        }
    }
    inner_->flush();
}

void NetworkSimulator::close(PeerId peer) {
    enqueue(up_, {NetEvent::Kind::closed, peer});
    std::erase_if(down_.in_flight, [peer](const auto& entry) { return entry.second.peer == peer; });
}

void NetworkSimulator::enqueue(Queue& queue, NetEvent event) {
    const std::optional<Instant> sent = transmit(queue, event);
    if (!sent) {
        return;
    }
    Instant arrival = *sent + one_way_delay();
    if (event.channel == Channel::reliable) {
        constexpr int max_resends = 20;
        for (int resends = 0; resends < max_resends && random_.chance(conditions_.loss); ++resends) {
            arrival += conditions_.round_trip * 3 / 2;
        }
        arrival = queue.last_reliable = std::max(arrival, queue.last_reliable);
    } else if (conditions_.cut || random_.chance(conditions_.loss)) {
        return;
    } else if (random_.chance(conditions_.duplication)) {
        queue.in_flight.emplace(*sent + one_way_delay(), event);
    }
    queue.in_flight.emplace(arrival, std::move(event));
}

std::optional<Instant> NetworkSimulator::transmit(Queue& queue, const NetEvent& event) {
    if (conditions_.bytes_per_second == 0) {
        return now_;
    }
    const std::size_t bytes = event.bytes.size() + datagram_overhead;
    const Instant start = std::max(queue.busy_until, now_);
    // A reliable packet would be resent until it got through, so it is never dropped.
    if (start - now_ > conditions_.max_queueing && event.channel == Channel::unreliable) {
        traffic_.bytes_overflowed += bytes;
        return std::nullopt;
    }
    queue.busy_until = start + Duration(1s) * static_cast<int>(bytes) / conditions_.bytes_per_second;
    return queue.busy_until;
}

std::optional<NetEvent> NetworkSimulator::dequeue(Queue& queue) {
    if (conditions_.cut || queue.in_flight.empty() || queue.in_flight.begin()->first > now_) {
        return std::nullopt;
    }
    return std::move(queue.in_flight.extract(queue.in_flight.begin()).mapped());
}

Duration NetworkSimulator::one_way_delay() {
    const Seconds jitter = Seconds(conditions_.jitter) * random_.range(-1, 1);
    return conditions_.round_trip / 2 + std::chrono::duration_cast<Duration>(jitter);
}

} // namespace buckshot
