#pragma once

#include <cstdint>

namespace buckshot {

/// A sliding window of received sequence numbers, usually called an ack bitfield: the highest number
/// received, and one bit for each of the 32 numbers before it.
///
/// Every copy repeats the whole window, so a lost acknowledgement is covered by the next one and never needs
/// resending. Clients use it to acknowledge entity chunks, and SecureChannel uses it as its replay window.
///
/// Sequence numbers start at 1 (a default Acks already has 0) and do not wrap. Numbers older than the window
/// are forgotten: `has` is false for them and `is_too_old` is true. It takes 8 bytes, and every operation is
/// O(1).
struct Acks {
    static constexpr std::uint32_t window = 32;

    std::uint32_t newest = 0;
    std::uint32_t earlier_bits = 0; ///< Bit i is set if `newest - 1 - i` was received.

    [[nodiscard]] bool is_too_old(std::uint32_t number) const {
        return number < newest && newest - number > window;
    }
    [[nodiscard]] bool has(std::uint32_t number) const {
        if (number >= newest || is_too_old(number)) {
            return number == newest;
        }
        return (earlier_bits >> (newest - number - 1) & 1U) != 0;
    }
    void add(std::uint32_t number) {
        if (number > newest) {
            const std::uint32_t ahead = number - newest;
            earlier_bits = ahead > window ? 0 : (earlier_bits << 1U | 1U) << (ahead - 1);
            newest = number;
        } else if (number < newest && !is_too_old(number)) {
            earlier_bits |= 1U << (newest - number - 1);
        }
    }
    bool operator==(const Acks&) const = default;
};

} // namespace buckshot
