#include "common/protocol/identity.hpp"

#include "common/protocol/hex.hpp"
#include "common/protocol/secure_channel.hpp"

#include <fmt/format.h>
#include <sodium.h>

namespace buckshot {
namespace {

static_assert(sizeof(IdentityKey) == crypto_sign_PUBLICKEYBYTES && sizeof(Signature) == crypto_sign_BYTES);
static_assert(sizeof(IdentitySecret) == crypto_kdf_KEYBYTES);

/// Part of every derived key, so changing it would change every stored identity.
constexpr std::array<char, crypto_kdf_CONTEXTBYTES> derivation_context{'b', 'u', 'c', 'k',
                                                                       's', 'h', 'o', 't'};

template <typename Key>
std::optional<Key> parse_hex(std::string_view text) {
    Key key;
    return from_hex(text, key.bytes) ? std::optional(key) : std::nullopt;
}

} // namespace

Identity Identity::generate() {
    return IdentitySecret::generate().player();
}

Signature Identity::sign(ByteView message) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(), secret_key_.data());
    return signature;
}

IdentitySecret IdentitySecret::generate() {
    IdentitySecret secret;
    randomize(secret.bytes);
    return secret;
}

Identity IdentitySecret::server() const {
    return derive(0);
}

Identity IdentitySecret::player(std::uint32_t index) const {
    return derive(std::uint64_t{index} + 1);
}

Identity IdentitySecret::derive(std::uint64_t number) const {
    start_sodium();
    std::array<std::uint8_t, crypto_sign_SEEDBYTES> seed{};
    crypto_kdf_derive_from_key(seed.data(), seed.size(), number, derivation_context.data(), bytes.data());
    Identity identity;
    crypto_sign_seed_keypair(identity.key_.bytes.data(), identity.secret_key_.data(), seed.data());
    return identity;
}

bool verify(const IdentityKey& key, const Signature& signature, ByteView message) {
    start_sodium();
    return crypto_sign_verify_detached(signature.data(), message.data(), message.size(), key.bytes.data()) ==
           0;
}

IdentityKey local_player_key(const IdentityKey& machine, LocalIndex index) {
    if (index == 0) {
        return machine;
    }
    start_sodium();
    const auto number = static_cast<std::uint8_t>(index);
    IdentityKey key;
    crypto_generichash(key.bytes.data(), key.bytes.size(), &number, 1, machine.bytes.data(),
                       machine.bytes.size());
    return key;
}

std::string to_string(const IdentityKey& key) {
    return to_hex(key.bytes);
}

std::string to_string(const IdentitySecret& secret) {
    return to_hex(secret.bytes);
}

std::optional<IdentityKey> parse_identity_key(std::string_view text) {
    return parse_hex<IdentityKey>(text);
}

std::optional<IdentitySecret> parse_identity_secret(std::string_view text) {
    return parse_hex<IdentitySecret>(text);
}

std::string fingerprint(const IdentityKey& key) {
    const std::string digits = to_string(key);
    return fmt::format("{}-{}-{}-{}", digits.substr(0, 4), digits.substr(4, 4), digits.substr(8, 4),
                       digits.substr(12, 4));
}

} // namespace buckshot
