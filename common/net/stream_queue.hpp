#pragma once

#include "common/net/transport.hpp"

#include <utility>

namespace buckshot {

/// The packets that wait for a reliable stream, such as TCP, to have sent what it was last given.
///
/// A stream delivers everything in order, so a late snapshot delays all that follow it (head-of-line
/// blocking). A datagram network would have dropped it. This queue does the same while it still can: the
/// unreliable packets of one flush replace those of any earlier flush that are still waiting.
class StreamQueue {
public:
    /// A peer that falls further behind than this is not reading.
    static constexpr std::size_t max_packets = 2048;

    struct Packet {
        Channel channel = Channel::reliable;
        Bytes bytes;

        bool operator==(const Packet&) const = default;
    };

    /// Adds the packets of one flush. Returns false if there are now too many, and the peer must be dropped.
    [[nodiscard]] bool push(std::vector<Packet> flushed) {
        const auto is_unreliable = [](const Packet& packet) { return packet.channel == Channel::unreliable; };
        if (std::ranges::any_of(flushed, is_unreliable)) {
            std::erase_if(packets_, is_unreliable);
        }
        std::ranges::move(flushed, std::back_inserter(packets_));
        return packets_.size() <= max_packets;
    }

    /// Removes and returns everything that waits, in the order that it was sent.
    std::vector<Packet> take() { return std::exchange(packets_, {}); }
    [[nodiscard]] bool empty() const { return packets_.empty(); }

private:
    std::vector<Packet> packets_;
};

} // namespace buckshot
