#pragma once

#include "common/base/bytes.hpp"

namespace buckshot {

// Internet protocols write numbers with the most significant byte first.

/// `bytes` must have two bytes from `at` on.
inline std::uint16_t read_u16(ByteView bytes, std::size_t at) {
    return static_cast<std::uint16_t>(unsigned{bytes[at]} << 8U | bytes[at + 1]);
}

inline void write_u16(std::span<std::uint8_t> bytes, std::size_t at, std::uint16_t value) {
    bytes[at] = static_cast<std::uint8_t>(value >> 8U);
    bytes[at + 1] = static_cast<std::uint8_t>(value);
}

} // namespace buckshot
