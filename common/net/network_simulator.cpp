#include "common/net/network_simulator.hpp"

#include "common/net/enet/datagram.hpp"

namespace buckshot {

ImpairedTransport::ImpairedTransport(std::unique_ptr<Transport> inner, Impairment impairment, Seed seed)
    : inner_(std::move(inner)), impairment_(impairment), random_{seed} {}

void ImpairedTransport::carry(Instant now) {
    now_ = now;
    flush();
    while (auto event = inner_->poll(now)) {
        traffic_.bytes_down += event->bytes.size() + datagram_overhead;
        launch(down_, std::move(*event));
    }
}

std::optional<NetEvent> ImpairedTransport::poll(Instant now) {
    carry(now);
    return land(down_);
}

void ImpairedTransport::send(PeerId peer, Channel channel, ByteView bytes) {
    traffic_.bytes_up += bytes.size() + datagram_overhead;
    launch(up_, {NetEvent::Kind::received, peer, {}, channel, {bytes.begin(), bytes.end()}});
}

void ImpairedTransport::flush() {
    while (const auto event = land(up_)) {
        if (event->kind == NetEvent::Kind::closed) {
            inner_->close(event->peer);
        } else {
            inner_->send(event->peer, event->channel, event->bytes);
        }
    }
    inner_->flush();
}

void ImpairedTransport::close(PeerId peer) {
    launch(up_, {NetEvent::Kind::closed, peer});
    std::erase_if(down_.in_flight, [peer](const auto& entry) { return entry.second.peer == peer; });
}

void ImpairedTransport::launch(Lane& lane, NetEvent event) {
    Instant arrival = now_ + one_way();
    if (event.channel == Channel::reliable) {
        constexpr int max_resends = 20;
        for (int resends = 0; resends < max_resends && random_.chance(impairment_.loss); ++resends) {
            arrival += impairment_.round_trip * 3 / 2;
        }
        arrival = lane.last_reliable = std::max(arrival, lane.last_reliable);
    } else if (impairment_.cut || random_.chance(impairment_.loss)) {
        return;
    } else if (random_.chance(impairment_.duplication)) {
        lane.in_flight.emplace(now_ + one_way(), event);
    }
    lane.in_flight.emplace(arrival, std::move(event));
}

std::optional<NetEvent> ImpairedTransport::land(Lane& lane) {
    if (impairment_.cut || lane.in_flight.empty() || lane.in_flight.begin()->first > now_) {
        return std::nullopt;
    }
    return std::move(lane.in_flight.extract(lane.in_flight.begin()).mapped());
}

Duration ImpairedTransport::one_way() {
    const Seconds jitter = Seconds(impairment_.jitter) * random_.between(-1, 1);
    return impairment_.round_trip / 2 + std::chrono::duration_cast<Duration>(jitter);
}

} // namespace buckshot
