#include "client/net/server_connection.hpp"

#include <fmt/core.h>

namespace buckshot {
namespace {

/// An attempt that makes no progress for this long is given up for a new one.
constexpr Duration attempt_time = 3s;
/// For a first join to a server that is there, but loses much.
constexpr Duration handshake_time = 20s;
constexpr int max_events_per_update = 2048;

Ending ending_for(Reason reason) {
    constexpr std::array endings{Ending::other_version,  Ending::full,   Ending::wrong_password,
                                 Ending::too_many_tries, Ending::banned, Ending::kicked,
                                 Ending::host_left};
    static_assert(endings.size() == static_cast<std::size_t>(Reason::count));
    return endings[static_cast<std::size_t>(reason)];
}

} // namespace

Uplink::Uplink(std::unique_ptr<Transport> transport, JoinSettings settings)
    : transport_(std::move(transport)), settings_(std::move(settings)), line_{transport_.get()} {}

std::vector<ServerMessage> Uplink::receive(Instant now) {
    std::vector<ServerMessage> messages;
    if (!trying_since_ && state_ == LinkState::joining) {
        trying_since_ = now;
        dial(now);
    }
    for (int handled = 0; handled < max_events_per_update; ++handled) {
        const auto event = transport_->poll(now);
        if (!event) {
            break;
        }
        if (event->peer == line_.peer && state_ != LinkState::ended) {
            handle(*event, now, messages);
        }
    }
    keep_time(now);
    return messages;
}

void Uplink::send(Channel channel, const ClientMessage& message) {
    if (state_ == LinkState::joined) {
        counters_.bytes_up += line_.send(channel, message);
    }
}

void Uplink::leave() {
    if (state_ != LinkState::ended && line_.keys) {
        line_.close_with(ClientMessage(Leave{}));
    }
    if (state_ != LinkState::ended) {
        end(Ending::left);
    }
}

void Uplink::dial(Instant now) {
    if (line_.peer != PeerId::none) {
        transport_->close(line_.peer);
    }
    line_ = {transport_.get(), transport_->dial()};
    own_keys_ = KeyPair::generate();
    heartbeat_ = {};
    heard_ = now;
}

void Uplink::handle(const NetEvent& event, Instant now, std::vector<ServerMessage>& messages) {
    switch (event.kind) {
    case NetEvent::Kind::unknown_host: end(Ending::unknown_host); return;
    case NetEvent::Kind::closed:
        if (state_ == LinkState::joined) {
            lose(now);
        }
        return;
    case NetEvent::Kind::connected:
        answered_ = true;
        heard_ = now;
        line_.send_plain(Hello{.key = own_keys_.shown});
        return;
    case NetEvent::Kind::received: break;
    }
    counters_.bytes_down += event.bytes.size() + datagram_overhead;
    if (const auto bytes = line_.keys ? line_.keys->open(event.channel, event.bytes) : std::nullopt) {
        heard_ = now;
        if (auto message = decode<ServerMessage>(*bytes)) {
            handle_sealed(std::move(*message), now, messages);
        }
    } else if (state_ != LinkState::joined) {
        heard_ = now;
        shake_hands(event);
    }
}

void Uplink::shake_hands(const NetEvent& packet) {
    if (const auto refusal = decode<Refusal>(packet.bytes)) {
        server_protocol_ = refusal->protocol;
        // Someone else behind the same router may be guessing; that passes.
        if (state_ == LinkState::joining || refusal->reason != Reason::too_many_tries) {
            end(ending_for(refusal->reason));
        }
    } else if (const auto challenge = decode<Challenge>(packet.bytes); challenge && !line_.keys) {
        answer(*challenge);
    }
}

void Uplink::answer(const Challenge& challenge) {
    const SecretKey password =
        stretch_password(challenge.needs_password ? settings_.password : "", challenge.salt);
    line_.keys = SecureChannel::agree(SecureChannel::Side::client, own_keys_, challenge.key, password);
    if (line_.keys) {
        line_.send(Channel::reliable, ClientMessage(Join{settings_.name, welcome_.token}));
    }
}

void Uplink::handle_sealed(ServerMessage message, Instant now, std::vector<ServerMessage>& messages) {
    if (const auto* const welcome = std::get_if<Welcome>(&message);
        welcome != nullptr && state_ != LinkState::joined) {
        counters_.rejoins += state_ == LinkState::rejoining ? 1U : 0U;
        state_ = LinkState::joined;
        welcome_ = *welcome;
    }
    if (const auto* const farewell = std::get_if<Farewell>(&message)) {
        end(ending_for(farewell->reason));
    } else if (const auto* const beat = std::get_if<Beat>(&message)) {
        if (const auto round_trip = heartbeat_.hear(*beat, now)) {
            ++counters_.round_trips;
            counters_.round_trip_ms_sum += round_trip->count();
        }
    } else if (state_ == LinkState::joined) {
        messages.push_back(std::move(message));
    }
}

void Uplink::keep_time(Instant now) {
    if (state_ == LinkState::ended) {
        return;
    }
    if (state_ == LinkState::joined) {
        if (now - heard_ > silence_until_lost && !welcome_.local) {
            lose(now);
        } else if (const auto beat = heartbeat_.due(now)) {
            send(Channel::unreliable, *beat);
        }
        return;
    }
    const Duration tried = now - *trying_since_;
    if (state_ == LinkState::joining && tried > (answered_ ? handshake_time : answer_time)) {
        end(Ending::no_answer);
    } else if (tried > rejoin_time) {
        end(Ending::connection_lost);
    } else if (now - heard_ > attempt_time) {
        dial(now);
    }
}

void Uplink::lose(Instant now) {
    state_ = LinkState::rejoining;
    trying_since_ = now;
    dial(now);
}

void Uplink::end(Ending ending) {
    state_ = LinkState::ended;
    ending_ = ending;
    transport_->close(line_.peer);
}

std::string Uplink::ending_message() const {
    const std::string& server = settings_.server_label;
    switch (ending_) {
    case Ending::left: return "You left the game.";
    case Ending::no_answer:
        return fmt::format("No answer from {}. Check the address, and that its UDP port is open.", server);
    case Ending::unknown_host: return fmt::format("Unknown host: {}.", server);
    case Ending::full: return "The server is full.";
    case Ending::wrong_password:
        return settings_.password.empty() ? "Wrong password: this server needs one." : "Wrong password.";
    case Ending::too_many_tries:
        return "Too many tries with a wrong password or too quickly. Wait a few seconds.";
    case Ending::other_version:
        return fmt::format("Other version: the server speaks protocol {}, and this game protocol {}.",
                           server_protocol_, protocol_version);
    case Ending::kicked: return "You were kicked from the server.";
    case Ending::banned: return "You are banned from this server.";
    case Ending::host_left: return "The host left.";
    case Ending::connection_lost: return "Connection lost.";
    }
    return {};
}

} // namespace buckshot
