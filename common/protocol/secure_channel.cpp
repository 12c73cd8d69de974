#include "common/protocol/secure_channel.hpp"

#include "common/base/assert.hpp"
#include "common/base/error.hpp"

#include <sodium.h>

namespace buckshot {
namespace {

constexpr std::size_t counter_size = 4;
constexpr unsigned long long password_hash_passes = 3;
constexpr std::size_t password_hash_memory = std::size_t{8} << 20U;

static_assert(SecureChannel::overhead == counter_size + crypto_aead_chacha20poly1305_ietf_ABYTES);
static_assert(sizeof(Salt) == crypto_pwhash_SALTBYTES && sizeof(PublicKey) == crypto_kx_PUBLICKEYBYTES);

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

/// A nonce starts with the little-endian counter, as a packet does, followed by the channel.
Nonce make_nonce(Channel channel, std::uint32_t counter) {
    Nonce nonce{};
    for (std::size_t i = 0; i < counter_size; ++i) {
        nonce[i] = static_cast<std::uint8_t>(counter >> (8 * i));
    }
    nonce[counter_size] = static_cast<std::uint8_t>(channel);
    return nonce;
}

SecretKey with_password(const SecretKey& key, const SecretKey& password) {
    SecretKey mixed{};
    crypto_generichash(mixed.data(), mixed.size(), key.data(), key.size(), password.data(), password.size());
    return mixed;
}

} // namespace

void start_sodium() {
    if (sodium_init() < 0) {
        throw RuntimeError("cannot start libsodium");
    }
}

void randomize(std::span<std::uint8_t> bytes) {
    start_sodium();
    randombytes_buf(bytes.data(), bytes.size());
}

SecretKey labelled_hash(std::string_view label, ByteView bytes) {
    start_sodium();
    Bytes message(label.begin(), label.end());
    std::ranges::copy(bytes, std::back_inserter(message));
    SecretKey hash{};
    crypto_generichash(hash.data(), hash.size(), message.data(), message.size(), nullptr, 0);
    return hash;
}

SecretKey derive_password_key(std::string_view password, const Salt& salt) {
    start_sodium();
    SecretKey key{};
    if (!password.empty() &&
        crypto_pwhash(key.data(), key.size(), password.data(), password.size(), salt.data(),
                      password_hash_passes, password_hash_memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw RuntimeError("there is not enough memory to check the password");
    }
    return key;
}

KeyPair KeyPair::generate() {
    start_sodium();
    KeyPair pair;
    crypto_kx_keypair(pair.public_key.data(), pair.secret_key.data());
    return pair;
}

std::optional<SecureChannel> SecureChannel::key_exchange(Side side, const KeyPair& own,
                                                         const PublicKey& other, const SecretKey& password) {
    const auto exchange =
        side == Side::client ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
    SecretKey receiving{};
    SecretKey sending{};
    if (exchange(receiving.data(), sending.data(), own.public_key.data(), own.secret_key.data(),
                 other.data()) != 0) {
        return std::nullopt;
    }
    SecureChannel channel;
    channel.sending_key_ = with_password(sending, password);
    channel.receiving_key_ = with_password(receiving, password);
    return channel;
}

Bytes SecureChannel::seal(Channel channel, ByteView message) {
    BUCKSHOT_ASSERT(message.size() <= max_message_size); // Nothing is ever fragmented.
    std::uint32_t& counter = sent_[static_cast<std::size_t>(channel)];
    if (counter == UINT32_MAX) {
        return {}; // Never reuse a nonce. The connection times out, and the client rejoins with new keys.
    }
    const Nonce nonce = make_nonce(channel, ++counter);
    Bytes packet(message.size() + overhead);
    std::copy_n(nonce.begin(), counter_size, packet.begin());
    crypto_aead_chacha20poly1305_ietf_encrypt(&packet[counter_size], nullptr, message.data(), message.size(),
                                              nullptr, 0, nullptr, nonce.data(), sending_key_.data());
    return packet;
}

std::optional<Bytes> SecureChannel::open(Channel channel, ByteView packet) {
    if (packet.size() <= overhead) {
        return std::nullopt;
    }
    std::uint32_t counter = 0;
    for (std::size_t i = 0; i < counter_size; ++i) {
        counter |= std::uint32_t{packet[i]} << (8 * i);
    }
    Acks& received = received_[static_cast<std::size_t>(channel)];
    if (received.has(counter) || received.is_too_old(counter)) {
        return std::nullopt;
    }
    const Nonce nonce = make_nonce(channel, counter);
    Bytes message(packet.size() - overhead);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(message.data(), nullptr, nullptr, &packet[counter_size],
                                                  packet.size() - counter_size, nullptr, 0, nonce.data(),
                                                  receiving_key_.data()) != 0) {
        return std::nullopt;
    }
    received.add(counter);
    return message;
}

} // namespace buckshot
