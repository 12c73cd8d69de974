#pragma once

#include "client/net/game_client.hpp"
#include "client/net/stats/client_stats.hpp"
#include "common/protocol/secure_connection.hpp"

namespace buckshot {

/// A client's connection to its server: the handshake, pings, timeouts and reconnection.
class ServerConnection {
public:
    static constexpr Duration connect_timeout = 4500ms;
    static constexpr Duration receive_timeout = 3s;

    ServerConnection(std::unique_ptr<Transport> transport, JoinSettings settings);

    /// Returns the messages that have arrived. The first on each connection is a Welcome.
    std::vector<ServerMessage> receive(Instant now);
    /// Does nothing unless the state is `joined`.
    void send(Channel channel, const ClientMessage& message);
    void flush() { transport_->flush(); }
    void leave();
    /// These change what a later Join asks for.
    void rename(std::string name) { settings_.name = std::move(name); }
    void set_kit(const Kit& kit) { settings_.kit = kit; }
    void set_spectating(bool spectating) { settings_.spectate = spectating; }

    [[nodiscard]] const JoinSettings& settings() const { return settings_; }
    [[nodiscard]] ConnectionState state() const { return state_; }
    [[nodiscard]] EndReason end_reason() const { return end_reason_; }
    [[nodiscard]] std::string end_message() const;
    [[nodiscard]] SearchStatus search_status() const { return transport_->search_status(); }
    [[nodiscard]] std::string redial_message() const;
    [[nodiscard]] bool server_restarting() const { return server_restarting_; }
    [[nodiscard]] Duration redial_time_left(Instant now) const;
    [[nodiscard]] const std::optional<IdentityKey>& server_key() const { return server_key_; }
    /// The latest Welcome. Its `player` is `none` until one arrives.
    [[nodiscard]] const Welcome& welcome() const { return welcome_; }
    /// What carried the latest connection, if there has been one.
    [[nodiscard]] std::optional<Route> route() const { return route_; }
    [[nodiscard]] Milliseconds round_trip() const { return ping_.round_trip(); }
    [[nodiscard]] const ConnectionCounters& counters() const { return counters_; }

private:
    void connect(Instant now);
    void handle(const NetEvent& event, Instant now, std::vector<ServerMessage>& messages);
    void handle_handshake(const NetEvent& packet);
    void answer_challenge(const Challenge& challenge);
    /// Why the server with this key must not be sent a Join, if there is a reason.
    [[nodiscard]] std::optional<EndReason> distrust(const IdentityKey& key) const;
    void handle_sealed(ServerMessage message, Instant now, std::vector<ServerMessage>& messages);
    void handle_disconnect(const Disconnect& disconnect, Instant now);
    void follow_search(Instant now);
    void check_timeouts(Instant now);
    void begin_reconnect(Instant now);
    void end(EndReason reason);

    std::unique_ptr<Transport> transport_;
    JoinSettings settings_;
    ConnectionState state_ = ConnectionState::joining;
    EndReason end_reason_ = EndReason::left;
    std::uint16_t server_protocol_ = protocol_version;
    std::string end_detail_;
    Welcome welcome_;

    Identity identity_;
    InstanceId instance_ = random_id<InstanceId>();
    std::optional<IdentityKey> server_key_;
    RunId last_run_ = RunId::none;
    bool server_restarting_ = false; ///< The server said so, and has not been back since.

    SecureConnection secure_;
    KeyPair own_keys_;
    PingTracker ping_;
    std::optional<Instant> trying_since_;
    Instant last_update_;
    Instant last_received_;      ///< When the last packet arrived, or the current attempt began or was still
                                 ///< searching.
    bool server_found_ = false;  ///< A search has succeeded at least once.
    std::optional<Route> route_; ///< Set once the server has answered.
    ConnectionCounters counters_;
};

} // namespace buckshot
