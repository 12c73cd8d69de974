#pragma once

#include <cstdint>

namespace buckshot {

/// Which of a series of numbered things have arrived: the newest, and one bit for each just before it.
struct Acks {
    static constexpr std::uint32_t memory = 32;

    std::uint32_t newest = 0;
    std::uint32_t earlier = 0;

    [[nodiscard]] bool has_forgotten(std::uint32_t number) const {
        return number < newest && newest - number > memory;
    }
    [[nodiscard]] bool has(std::uint32_t number) const {
        if (number >= newest || has_forgotten(number)) {
            return number == newest;
        }
        return (earlier >> (newest - number - 1) & 1U) != 0;
    }
    void add(std::uint32_t number) {
        if (number > newest) {
            const std::uint32_t gap = number - newest;
            earlier = gap > memory ? 0 : (earlier << 1U | 1U) << (gap - 1);
            newest = number;
        } else if (number < newest && !has_forgotten(number)) {
            earlier |= 1U << (newest - number - 1);
        }
    }
    bool operator==(const Acks&) const = default;
};

} // namespace buckshot
