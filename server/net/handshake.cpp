#include "server/net/handshake.hpp"

#include "common/protocol/transcript.hpp"

namespace buckshot::server {
namespace {

constexpr std::size_t max_tracked_addresses = 1024;
constexpr std::size_t max_invite_keys = 4;

} // namespace

Handshake::Handshake(const Identity& identity, std::string_view password) : identity_(identity) {
    set_password(password);
}

void Handshake::set_password(std::string_view password) {
    has_password_ = !password.empty();
    randomize(salt_);
    password_ = derive_password_key(password, salt_);
}

void Handshake::set_invite_secret(const InviteSecret& secret) {
    invite_keys_.push_front(handshake_key(secret));
    invite_keys_.resize(std::min(invite_keys_.size(), max_invite_keys));
}

Handshake::Result Handshake::receive(Connection& connection, const NetEvent& packet, Instant now) {
    if (packet.channel != Channel::reliable) {
        return {};
    }
    return connection.credentials.empty() ? handle_hello(connection, packet.bytes, now)
                                          : handle_join(connection, packet.bytes, now);
}

Handshake::Result Handshake::handle_hello(Connection& connection, ByteView bytes, Instant now) {
    const auto hello = decode<Hello>(bytes);
    if (!hello) {
        return DisconnectReason::bad_handshake;
    }
    if (hello->protocol != protocol_version) {
        return DisconnectReason::other_version;
    }
    if (!connection.local && !limits_of(connection.address, now).hellos.take(now)) {
        return DisconnectReason::too_many_tries;
    }
    const bool needs_password = has_password_ && !connection.local;
    const KeyPair ephemeral = KeyPair::generate();
    const auto accept = [&](const SecretKey& key, bool admits_newcomers, DisconnectReason otherwise) {
        if (auto keys =
                SecureChannel::key_exchange(SecureChannel::Side::server, ephemeral, hello->key, key)) {
            connection.credentials.push_back(
                {*keys, admits_newcomers ? std::nullopt : std::optional(otherwise)});
        }
    };
    accept(needs_password ? password_ : SecretKey{}, connection.local || !needs_invite(),
           DisconnectReason::needs_invite);
    for (const SecretKey& key : invite_keys_) {
        accept(key, key == invite_keys_.front(), DisconnectReason::revoked_invite);
    }
    if (connection.credentials.empty()) {
        return DisconnectReason::bad_handshake;
    }
    connection.hello = *hello;
    connection.challenge = {ephemeral.public_key, salt_, needs_password, identity_.key()};
    connection.challenge.signature = identity_.sign(server_transcript(*hello, connection.challenge));
    connection.secure.send_plain(connection.challenge);
    return {};
}

Handshake::Result Handshake::handle_join(Connection& connection, ByteView packet, Instant now) {
    TokenBucket& guesses = limits_of(connection.address, now).guesses;
    if (!connection.local && guesses.available(now) < 1) {
        return DisconnectReason::too_many_tries;
    }
    std::optional<Bytes> bytes;
    for (Credential& credential : std::exchange(connection.credentials, {})) {
        if (bytes = credential.keys.open(Channel::reliable, packet); bytes) {
            connection.secure.keys = credential.keys;
            connection.refusal_without_seat = credential.refusal_without_seat;
            break;
        }
    }
    if (!bytes) {
        guesses.spend(connection.challenge.needs_password ? 1 : 0);
        return DisconnectReason::wrong_password;
    }
    const auto message = decode<ClientMessage>(*bytes);
    const Join* const join = message ? std::get_if<Join>(&*message) : nullptr;
    if (join == nullptr || !verify(join->identity, join->signature,
                                   client_transcript(connection.hello, connection.challenge, *join))) {
        return DisconnectReason::bad_handshake;
    }
    return *join;
}

Handshake::AddressLimits& Handshake::limits_of(Ip address, Instant now) {
    if (limits_.size() >= max_tracked_addresses) {
        for (auto at = limits_.begin(); at != limits_.end();) {
            const bool refilled = at->second.hellos.is_full(now) && at->second.guesses.is_full(now);
            at = refilled ? limits_.erase(at) : std::next(at);
        }
    }
    const IpRange range = subscriber_range(address);
    return limits_.size() < max_tracked_addresses || limits_.contains(range) ? limits_[range]
                                                                             : overflow_limits_;
}

} // namespace buckshot::server
