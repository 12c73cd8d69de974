#pragma once

#include "common/base/bytes.hpp"
#include "common/base/identity_key.hpp"
#include "common/game/defs/local_players.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace buckshot {

using Signature = std::array<std::uint8_t, 64>;

/// A lasting Ed25519 key pair. Its owner proves who it is by signing the handshake (see transcript.hpp).
class Identity {
public:
    /// An identity that is stored nowhere.
    static Identity generate();

    [[nodiscard]] const IdentityKey& key() const { return key_; }
    [[nodiscard]] Signature sign(ByteView message) const;

private:
    friend struct IdentitySecret;
    Identity() = default;

    IdentityKey key_;
    std::array<std::uint8_t, 64> secret_key_{};
};

/// The one secret of a data directory, from which all of its identities are derived. Nobody can tell from
/// their keys that they belong together.
struct IdentitySecret {
    std::array<std::uint8_t, 32> bytes{};

    static IdentitySecret generate();

    [[nodiscard]] Identity server() const;
    /// `index` tells apart the connections of one program.
    [[nodiscard]] Identity player(std::uint32_t index = 0) const;

private:
    [[nodiscard]] Identity derive(std::uint64_t number) const;
};

/// Whether the owner of `key` signed `message`.
bool verify(const IdentityKey& key, const Signature& signature, ByteView message);

/// The key under which a server saves the build of one of a machine's players: the machine's own for player
/// 0, and a hash of it for the others. Nobody can sign for such a hash, so no other machine can claim it.
IdentityKey local_player_key(const IdentityKey& machine, LocalIndex index);

/// Keys and secrets are written as 64 hexadecimal digits. Parsing accepts either case.
std::string to_string(const IdentityKey& key);
std::string to_string(const IdentitySecret& secret);
std::optional<IdentityKey> parse_identity_key(std::string_view text);
std::optional<IdentitySecret> parse_identity_secret(std::string_view text);

/// The first 16 digits of a key in groups of four, for people to compare: "3f2a-9c01-77be-d410".
std::string fingerprint(const IdentityKey& key);

} // namespace buckshot
