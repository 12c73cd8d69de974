#include "server/net/handshake.hpp"

namespace buckshot::host {
namespace {

constexpr std::size_t max_records = 1024;

} // namespace

Gate::Gate(std::string_view password) : locked_(!password.empty()) {
    randomize(salt_);
    password_ = stretch_password(password, salt_);
}

std::optional<Join> Gate::receive(Connection& connection, const NetEvent& packet, Instant now) {
    if (packet.channel != Channel::reliable) {
        return std::nullopt;
    }
    if (!connection.line.keys) {
        greet(connection, packet.bytes, now);
        return std::nullopt;
    }
    TokenBucket& guesses = record_of(connection.address, now).guesses;
    if (!connection.local && guesses.available(now) < 1) {
        connection.refuse(Reason::too_many_tries);
        return std::nullopt;
    }
    const auto bytes = connection.line.keys->open(packet.channel, packet.bytes);
    if (!bytes) {
        guesses.spend(locked_ ? 1 : 0);
        connection.refuse(Reason::wrong_password);
        return std::nullopt;
    }
    const auto message = decode<ClientMessage>(*bytes);
    if (!message || !std::holds_alternative<Join>(*message)) {
        connection.close();
        return std::nullopt;
    }
    return std::get<Join>(*message);
}

void Gate::greet(Connection& connection, ByteView bytes, Instant now) {
    const auto hello = decode<Hello>(bytes);
    if (!hello) {
        connection.close();
    } else if (hello->protocol != protocol_version) {
        connection.refuse(Reason::other_version);
    } else if (!connection.local && !record_of(connection.address, now).greetings.take(now)) {
        connection.refuse(Reason::too_many_tries);
    } else {
        const bool needs_password = locked_ && !connection.local;
        const KeyPair own = KeyPair::generate();
        connection.line.keys = SecureChannel::agree(SecureChannel::Side::server, own, hello->key,
                                                    needs_password ? password_ : SecretKey{});
        if (connection.line.keys) {
            connection.line.send_plain(Challenge{own.shown, salt_, needs_password});
        } else {
            connection.close();
        }
    }
}

Gate::Record& Gate::record_of(Ip address, Instant now) {
    if (records_.size() >= max_records) {
        for (auto at = records_.begin(); at != records_.end();) {
            const bool forgiven = at->second.greetings.is_full(now) && at->second.guesses.is_full(now);
            at = forgiven ? records_.erase(at) : std::next(at);
        }
    }
    return records_.size() < max_records || records_.contains(address) ? records_[address] : strangers_;
}

} // namespace buckshot::host
