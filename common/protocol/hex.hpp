#pragma once

#include "common/base/bytes.hpp"

#include <string>
#include <string_view>

namespace buckshot {

/// Two lower-case digits for each byte.
std::string to_hex(ByteView bytes);
/// Returns whether `text` is exactly the digits, in either case, that fill `bytes`.
bool from_hex(std::string_view text, std::span<std::uint8_t> bytes);

} // namespace buckshot
