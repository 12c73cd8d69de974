#pragma once

#include <cstdint>

namespace buckshot {

/// Which of a series of numbered things have arrived: the newest, and one bit for each just before it.
struct Acks {
    static constexpr std::uint32_t window = 32;

    std::uint32_t newest = 0;
    std::uint32_t earlier_bits = 0;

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
            const std::uint32_t gap = number - newest;
            earlier_bits = gap > window ? 0 : (earlier_bits << 1U | 1U) << (gap - 1);
            newest = number;
        } else if (number < newest && !is_too_old(number)) {
            earlier_bits |= 1U << (newest - number - 1);
        }
    }
    bool operator==(const Acks&) const = default;
};

} // namespace buckshot
