#pragma once

#include "common/net/address.hpp"

#include <variant>

// A browser describes its end of a WebRTC connection in a page of SDP (RFC 8866), which is too long to paste
// into a chat. For a connection that has only data channels, nearly all of that page is the same every time.
// So the game keeps the few parts that differ, and the other end writes the page again around them.

namespace buckshot {

/// A browser hides a private address behind a random name, UUID.local, which only its own network can
/// resolve.
struct MdnsAddress {
    std::array<std::uint8_t, 16> uuid{};
    std::uint16_t port = 0;

    bool operator==(const MdnsAddress&) const = default;
};

using IceCandidate = std::variant<SocketAddress, MdnsAddress>;

struct SessionDescription {
    /// The characters that ICE allows in its credentials (RFC 8839).
    static constexpr std::string_view ice_characters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static constexpr std::size_t max_credential_length = 40;
    static constexpr std::size_t max_candidates = 6;

    std::string ice_username;
    std::string ice_password;
    std::array<std::uint8_t, 32> fingerprint{}; ///< The SHA-256 hash of the DTLS certificate.
    std::vector<IceCandidate> candidates;       ///< For UDP. Public addresses come first.

    bool operator==(const SessionDescription&) const = default;
};

enum class SdpType : std::uint8_t { offer, answer };

/// Returns nothing unless `sdp` has credentials, a fingerprint and at least one usable candidate.
std::optional<SessionDescription> parse_sdp(std::string_view sdp);
std::string to_sdp(const SessionDescription& description, SdpType type);

} // namespace buckshot
