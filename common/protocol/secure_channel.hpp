#pragma once

#include "common/net/transport.hpp"
#include "common/protocol/messages.hpp"

#include <bit>

namespace buckshot {

// Authenticated encryption (AEAD) for one connection's packets, built from libsodium's primitives.
//
// Each end generates an ephemeral X25519 key pair. The key exchange gives one session key for each direction,
// and the password key is hashed (BLAKE2b) into both. So the password is never sent, and ends with different
// passwords cannot decrypt each other's packets. server/net/handshake.hpp shows the message sequence.
//
// A packet is a 32-bit counter, the ChaCha20 ciphertext and a Poly1305 tag. The invariants are:
// - The nonce is the counter and the channel. A counter never wraps, so a key never reuses a nonce.
// - A packet is accepted at most once. A counter that was seen before, or is more than Acks::window behind
//   the newest, is rejected. Only an authentic packet moves that replay window.
//
// The key exchange alone does not say who is at the other end; the signatures in transcript.hpp do. The cost
// is 20 bytes a packet, and time linear in its size.

using SecretKey = std::array<std::uint8_t, 32>;

/// Call before any other use of libsodium. Calling it again does nothing.
void start_sodium();
/// Fills `bytes` from the system's cryptographically secure random generator.
void randomize(std::span<std::uint8_t> bytes);

/// An unpredictable value of an enumeration that is used as an id.
template <typename Id>
Id random_id() {
    std::array<std::uint8_t, sizeof(Id)> bytes{};
    randomize(bytes);
    return std::bit_cast<Id>(bytes);
}

/// BLAKE2b of `label` and then `bytes`. Each use has its own label, so that no hash can pass for another.
SecretKey labelled_hash(std::string_view label, ByteView bytes);

/// Derives a key with Argon2id, which makes each password guess cost some milliseconds and 8 MiB.
/// An empty password gives all zeros.
SecretKey derive_password_key(std::string_view password, const Salt& salt);

/// Generated for each connection, so that recorded packets cannot be replayed on another.
struct KeyPair {
    PublicKey public_key{};
    SecretKey secret_key{};

    static KeyPair generate();
};

/// Encrypts and authenticates one connection's packets, and rejects replays.
class SecureChannel {
public:
    enum class Side : std::uint8_t { client, server };

    /// Bytes added to each message: the counter and the authentication tag.
    static constexpr std::size_t overhead = 4 + 16;
    static constexpr std::size_t max_message_size = max_packet_size - overhead;

    /// The two sides get matching keys only if their passwords match. Returns nothing if `other` is invalid.
    static std::optional<SecureChannel> key_exchange(Side side, const KeyPair& own, const PublicKey& other,
                                                     const SecretKey& password);

    /// Encrypts a message. Returns no bytes once the channel's counter is exhausted.
    Bytes seal(Channel channel, ByteView message);
    /// Decrypts a packet. Returns nothing if it is forged, damaged, replayed or too old.
    std::optional<Bytes> open(Channel channel, ByteView packet);

private:
    SecureChannel() = default;

    SecretKey sending_key_{};
    SecretKey receiving_key_{};
    // Each channel has its own counter, since a reliable packet may be very late and must still be accepted.
    std::array<std::uint32_t, 2> sent_{};
    std::array<Acks, 2> received_{};
};

} // namespace buckshot
