#pragma once

#include "common/net/transport.hpp"
#include "common/protocol/messages.hpp"

namespace buckshot {

using SecretKey = std::array<std::uint8_t, 32>;

/// Fills `bytes` from the system's secure generator.
void randomize(std::span<std::uint8_t> bytes);
/// Compares in constant time.
bool same_token(const RejoinToken& a, const RejoinToken& b);

/// Argon2id, which makes each guess at a password cost some milliseconds and 8 MiB.
/// No password gives all zeros.
SecretKey derive_password_key(std::string_view password, const Salt& salt);

/// Made afresh for each connection, so that nothing recorded is of use in another.
struct KeyPair {
    PublicKey public_key{};
    SecretKey secret_key{};

    static KeyPair generate();
};

/// Encrypts and authenticates one connection's packets, and refuses any that it has seen before.
class SecureChannel {
public:
    enum class Side : std::uint8_t { client, server };

    /// A counter and a tag.
    static constexpr std::size_t overhead = 4 + 16;
    static constexpr std::size_t max_message_size = max_packet_size - overhead;

    /// Both sides get matching channels only if their passwords match. Nothing, for an unusable key.
    static std::optional<SecureChannel> key_exchange(Side side, const KeyPair& own, const PublicKey& other,
                                                     const SecretKey& password);

    Bytes seal(Channel channel, ByteView message);
    std::optional<Bytes> open(Channel channel, ByteView packet);

private:
    SecureChannel() = default;

    SecretKey sending_key_{};
    SecretKey receiving_key_{};
    // The channels count apart, since a reliable packet may be very late and must still pass.
    std::array<std::uint32_t, 2> sent_{};
    std::array<Acks, 2> received_{};
};

} // namespace buckshot
