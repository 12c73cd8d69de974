#include "common/protocol/hex.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

namespace buckshot {

std::string to_hex(ByteView bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool from_hex(std::string_view text, std::span<std::uint8_t> bytes) {
    return text.size() == 2 * bytes.size() && sodium_hex2bin(bytes.data(), bytes.size(), text.data(),
                                                             text.size(), nullptr, nullptr, nullptr) == 0;
}

} // namespace buckshot
