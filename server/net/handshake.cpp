#include "server/net/handshake.hpp"

namespace buckshot::server {
namespace {

constexpr std::size_t max_tracked_addresses = 1024;

} // namespace

Handshake::Handshake(std::string_view password) : has_password_(!password.empty()) {
    randomize(salt_);
    password_ = derive_password_key(password, salt_);
}

std::optional<Join> Handshake::receive(Connection& connection, const NetEvent& packet, Instant now) {
    if (packet.channel != Channel::reliable) {
        return std::nullopt;
    }
    if (!connection.secure.keys) {
        handle_hello(connection, packet.bytes, now);
        return std::nullopt;
    }
    TokenBucket& guesses = limits_of(connection.address, now).guesses;
    if (!connection.local && guesses.available(now) < 1) {
        connection.deny(DisconnectReason::too_many_tries);
        return std::nullopt;
    }
    const auto bytes = connection.secure.keys->open(packet.channel, packet.bytes);
    if (!bytes) {
        guesses.spend(has_password_ ? 1 : 0);
        connection.deny(DisconnectReason::wrong_password);
        return std::nullopt;
    }
    const auto message = decode<ClientMessage>(*bytes);
    if (!message || !std::holds_alternative<Join>(*message)) {
        connection.close();
        return std::nullopt;
    }
    return std::get<Join>(*message);
}

void Handshake::handle_hello(Connection& connection, ByteView bytes, Instant now) {
    const auto hello = decode<Hello>(bytes);
    if (!hello) {
        connection.close();
    } else if (hello->protocol != protocol_version) {
        connection.deny(DisconnectReason::other_version);
    } else if (!connection.local && !limits_of(connection.address, now).hellos.take(now)) {
        connection.deny(DisconnectReason::too_many_tries);
    } else {
        const bool needs_password = has_password_ && !connection.local;
        const KeyPair server_keys = KeyPair::generate();
        connection.secure.keys = SecureChannel::key_exchange(
            SecureChannel::Side::server, server_keys, hello->key, needs_password ? password_ : SecretKey{});
        if (connection.secure.keys) {
            connection.secure.send_plain(Challenge{server_keys.public_key, salt_, needs_password});
        } else {
            connection.close();
        }
    }
}

Handshake::AddressLimits& Handshake::limits_of(Ip address, Instant now) {
    if (limits_.size() >= max_tracked_addresses) {
        for (auto at = limits_.begin(); at != limits_.end();) {
            const bool refilled = at->second.hellos.is_full(now) && at->second.guesses.is_full(now);
            at = refilled ? limits_.erase(at) : std::next(at);
        }
    }
    return limits_.size() < max_tracked_addresses || limits_.contains(address) ? limits_[address]
                                                                               : overflow_limits_;
}

} // namespace buckshot::server
