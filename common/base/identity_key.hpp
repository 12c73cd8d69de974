#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace buckshot {

/// The public half of a player's or a server's lasting key pair. It is not a secret. Seats, saved players,
/// bans and admins' rights all go by this key; common/protocol/identity.hpp has the means to prove it.
struct IdentityKey {
    std::array<std::uint8_t, 32> bytes{};

    auto operator<=>(const IdentityKey&) const = default;
};

} // namespace buckshot
