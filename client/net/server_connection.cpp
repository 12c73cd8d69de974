#include "client/net/server_connection.hpp"

#include "common/base/utf8.hpp"
#include "common/protocol/transcript.hpp"

#include <fmt/format.h>

namespace buckshot {
namespace {

/// A connection attempt that makes no progress for this long is restarted.
constexpr Duration attempt_timeout = 3s;
/// Replaces `connect_timeout` once the server has answered, so that a first join survives heavy packet loss.
constexpr Duration handshake_timeout = 20s;
/// A longer gap between two frames means that the program was stopped, as a phone stops a page in the
/// background.
constexpr Duration longest_frame = 10s;
constexpr int max_events_per_update = 2048;

EndReason end_reason_for(DisconnectReason reason) {
    constexpr std::array end_reasons{
        EndReason::other_version,  EndReason::full,           EndReason::wrong_password,
        EndReason::too_many_tries, EndReason::banned,         EndReason::kicked,
        EndReason::host_left,      EndReason::bad_handshake,  EndReason::not_allowed,
        EndReason::voted_out,      EndReason::idle,           EndReason::host_left,
        EndReason::needs_invite,   EndReason::revoked_invite, EndReason::no_room_to_watch};
    static_assert(end_reasons.size() == static_cast<std::size_t>(DisconnectReason::count));
    return end_reasons[static_cast<std::size_t>(reason)];
}

} // namespace

ServerConnection::ServerConnection(std::unique_ptr<Transport> transport, JoinSettings settings)
    : transport_(std::move(transport)),
      settings_(std::move(settings)),
      identity_(settings_.identity ? *settings_.identity : Identity::generate()),
      secure_{transport_.get()} {}

std::vector<ServerMessage> ServerConnection::receive(Instant now) {
    std::vector<ServerMessage> messages;
    // Time in which no attempt could be made does not count against the limit.
    if (const Duration gap = now - std::exchange(last_update_, now); trying_since_ && gap > longest_frame) {
        *trying_since_ += gap;
    }
    if (!trying_since_ && state_ == ConnectionState::joining) {
        trying_since_ = now;
        connect(now);
    }
    for (int handled = 0; handled < max_events_per_update; ++handled) {
        const auto event = transport_->poll(now);
        if (!event) {
            break;
        }
        if (event->peer == secure_.peer && state_ != ConnectionState::ended) {
            handle(*event, now, messages);
        }
    }
    follow_search(now);
    check_timeouts(now);
    return messages;
}

void ServerConnection::send(Channel channel, const ClientMessage& message) {
    if (state_ == ConnectionState::joined) {
        counters_.bytes_up += secure_.send(channel, message);
    }
}

void ServerConnection::leave() {
    if (state_ != ConnectionState::ended && secure_.keys) {
        secure_.close_with(ClientMessage(Leave{}));
    }
    if (state_ != ConnectionState::ended) {
        end(EndReason::left);
    }
}

void ServerConnection::connect(Instant now) {
    if (secure_.peer != PeerId::none) {
        transport_->close(secure_.peer);
    }
    secure_ = {transport_.get(), transport_->connect()};
    own_keys_ = KeyPair::generate();
    ping_ = {};
    last_received_ = now;
}

void ServerConnection::handle(const NetEvent& event, Instant now, std::vector<ServerMessage>& messages) {
    switch (event.kind) {
    case NetEvent::Kind::closed:
        if (state_ == ConnectionState::joined) {
            begin_reconnect(now);
        }
        return;
    case NetEvent::Kind::connected:
        route_ = event.route;
        last_received_ = now;
        secure_.send_plain(Hello{.key = own_keys_.public_key});
        return;
    case NetEvent::Kind::received: break;
    }
    counters_.bytes_down += event.bytes.size() + datagram_overhead;
    if (const auto bytes = secure_.keys ? secure_.keys->open(event.channel, event.bytes) : std::nullopt) {
        last_received_ = now;
        if (auto message = decode<ServerMessage>(*bytes)) {
            handle_sealed(std::move(*message), now, messages);
        }
    } else if (state_ != ConnectionState::joined) {
        last_received_ = now;
        handle_handshake(event);
    }
}

void ServerConnection::handle_handshake(const NetEvent& packet) {
    if (const auto denied = decode<ConnectionDenied>(packet.bytes)) {
        server_protocol_ = denied->protocol;
        // Keep rejoining through a rate limit: it is temporary, and someone else behind the same router may
        // have caused it by guessing passwords.
        if (state_ == ConnectionState::joining || denied->reason != DisconnectReason::too_many_tries) {
            // The server remembers only its last few invites, and takes any other for a wrong password.
            const bool old_invite = settings_.invite && denied->reason == DisconnectReason::wrong_password;
            end(old_invite ? EndReason::revoked_invite : end_reason_for(denied->reason));
        }
    } else if (const auto challenge = decode<Challenge>(packet.bytes); challenge && !secure_.keys) {
        answer_challenge(*challenge);
    }
}

void ServerConnection::answer_challenge(const Challenge& challenge) {
    const Hello hello{.key = own_keys_.public_key};
    if (!verify(challenge.identity, challenge.signature, server_transcript(hello, challenge))) {
        end(EndReason::bad_handshake);
        return;
    }
    server_key_ = challenge.identity;
    if (const std::optional<EndReason> reason = distrust(challenge.identity)) {
        end(*reason);
        return;
    }
    settings_.known_server_key = challenge.identity;
    const SecretKey password =
        settings_.invite
            ? handshake_key(settings_.invite->secret)
            : derive_password_key(challenge.needs_password ? settings_.password : "", challenge.salt);
    secure_.keys =
        SecureChannel::key_exchange(SecureChannel::Side::client, own_keys_, challenge.key, password);
    if (secure_.keys) {
        // The name is cleaned as the server will read it, so that both ends have the same transcript.
        Join join{clean_text(settings_.name, max_name_length), instance_, last_run_, identity_.key()};
        join.spectate = settings_.spectate;
        join.kit = settings_.kit;
        join.signature = identity_.sign(client_transcript(hello, challenge, join));
        secure_.send(Channel::reliable, ClientMessage(join));
    }
}

std::optional<EndReason> ServerConnection::distrust(const IdentityKey& key) const {
    if (settings_.invite) {
        return settings_.invite->is_from(key) ? std::nullopt
                                              : std::optional(EndReason::not_the_invites_server);
    }
    // Whoever gets a Join can test guesses at the password against it, so only the known server gets one.
    const bool changed = !settings_.password.empty() && settings_.known_server_key.value_or(key) != key;
    return changed ? std::optional(EndReason::server_key_changed) : std::nullopt;
}

void ServerConnection::handle_sealed(ServerMessage message, Instant now,
                                     std::vector<ServerMessage>& messages) {
    if (const auto* const welcome = std::get_if<Welcome>(&message);
        welcome != nullptr && state_ != ConnectionState::joined) {
        counters_.rejoins += state_ == ConnectionState::rejoining ? 1U : 0U;
        state_ = ConnectionState::joined;
        welcome_ = *welcome;
        server_restarting_ = false;
    }
    if (const auto* const run = std::get_if<RunStarted>(&message)) {
        last_run_ = run->id;
    }
    if (const auto* const disconnect = std::get_if<Disconnect>(&message)) {
        handle_disconnect(*disconnect, now);
    } else if (const auto* const ping = std::get_if<Ping>(&message)) {
        if (const auto round_trip = ping_.receive(*ping, now)) {
            ++counters_.round_trips;
            counters_.round_trip_ms_sum += round_trip->count();
        }
    } else if (state_ == ConnectionState::joined) {
        messages.push_back(std::move(message));
    }
}

void ServerConnection::handle_disconnect(const Disconnect& disconnect, Instant now) {
    if (disconnect.reason == DisconnectReason::restarting && state_ != ConnectionState::joining) {
        server_restarting_ = true;
        begin_reconnect(now);
    } else {
        end_detail_ = disconnect.detail;
        end(end_reason_for(disconnect.reason));
    }
}

void ServerConnection::follow_search(Instant now) {
    if (state_ == ConnectionState::joined || state_ == ConnectionState::ended) {
        return;
    }
    const SearchStatus search = transport_->search_status();
    if (!search.failure.empty()) {
        end_detail_ = search.failure;
        end(EndReason::not_found);
    } else if (search.step == SearchStep::finished) {
        server_found_ = true;
    } else {
        // The first search has time limits of its own. Any later one counts against this connection's.
        trying_since_ = server_found_ ? trying_since_ : now;
        last_received_ = now;
    }
}

void ServerConnection::check_timeouts(Instant now) {
    if (state_ == ConnectionState::ended) {
        return;
    }
    if (state_ == ConnectionState::joined) {
        if (now - last_received_ > receive_timeout && !welcome_.local) {
            begin_reconnect(now);
        } else if (const auto ping = ping_.ping_if_due(now)) {
            send(Channel::unreliable, *ping);
        }
        return;
    }
    const Duration tried = now - *trying_since_;
    if (state_ == ConnectionState::joining && tried > (route_ ? handshake_timeout : connect_timeout)) {
        end(EndReason::no_answer);
    } else if (tried > rejoin_time) {
        end(server_restarting_ ? EndReason::host_left : EndReason::connection_lost);
    } else if (now - last_received_ > attempt_timeout) {
        connect(now);
    }
}

void ServerConnection::begin_reconnect(Instant now) {
    state_ = ConnectionState::rejoining;
    trying_since_ = now;
    connect(now);
}

void ServerConnection::end(EndReason reason) {
    state_ = ConnectionState::ended;
    end_reason_ = reason;
    transport_->close(secure_.peer);
}

std::string ServerConnection::redial_message() const {
    return server_restarting_ ? "The server has stopped. The campaign is saved, and goes on if it comes back."
                              : "The connection was lost.";
}

Duration ServerConnection::redial_time_left(Instant now) const {
    return state_ == ConnectionState::rejoining
               ? std::max(rejoin_time - (now - trying_since_.value_or(now)), Duration{})
               : Duration{};
}

std::string ServerConnection::end_message() const {
    const std::string& server = settings_.server_label;
    switch (end_reason_) {
    case EndReason::left: return "You left the game.";
    case EndReason::no_answer:
        return settings_.invite
                   ? "The host was found, but did not answer in time. Try again."
                   : fmt::format(
                         "No answer from {}. Check the address and that its UDP port is open, or ask the "
                         "host for an invite.",
                         server);
    case EndReason::not_found: return end_detail_;
    case EndReason::needs_invite: return "This game admits only those with its invite. Ask the host for it.";
    case EndReason::revoked_invite: return "This invite has been revoked. Ask the host for the new one.";
    case EndReason::not_the_invites_server:
        return "This server has another key than the invite, so you were not joined. Ask the host for a new "
               "invite.";
    case EndReason::full: return "The server is full.";
    case EndReason::no_room_to_watch: return "The server has no room for another spectator.";
    case EndReason::wrong_password:
        return settings_.password.empty() ? "Wrong password: this server needs one." : "Wrong password.";
    case EndReason::too_many_tries:
        return "Too many tries with a wrong password or too quickly. Wait a few seconds.";
    case EndReason::other_version:
        return fmt::format("Other version: the server speaks protocol {}, and this game protocol {}. {}",
                           server_protocol_, protocol_version,
                           server_protocol_ < protocol_version ? "The host needs to update."
                                                               : "You need to update.");
    case EndReason::kicked: return "You were kicked from the server.";
    case EndReason::banned:
        return end_detail_.empty() ? "You are banned from this server."
                                   : "You are banned from this server: " + end_detail_;
    case EndReason::host_left: return "The host left.";
    case EndReason::connection_lost: return "Connection lost.";
    case EndReason::not_allowed:
        return fmt::format("This server admits only the players on its list. Your key is {}.",
                           fingerprint(identity_.key()));
    case EndReason::voted_out: return "The other players voted you out. You can join again in a few minutes.";
    case EndReason::idle: return "You were idle for too long.";
    case EndReason::server_key_changed:
        return fmt::format("The key of {} has changed, so your password was not sent.", server);
    case EndReason::bad_handshake:
        return fmt::format("The handshake with {} failed: something on the way may be altering packets.",
                           server);
    }
    return {};
}

} // namespace buckshot
