#pragma once

#include "client/net/game_client.hpp"
#include "common/protocol/secure_connection.hpp"

namespace buckshot {

/// A client's connection to its server: the handshake, the heartbeat, and coming back after a drop.
class Uplink {
public:
    static constexpr Duration answer_time = 4500ms;
    static constexpr Duration silence_until_lost = 3s;

    /// Over all of a stay.
    struct Counters {
        std::uint64_t bytes_up = 0;
        std::uint64_t bytes_down = 0;
        std::uint64_t round_trips = 0;
        double round_trip_ms_sum = 0;
        std::uint64_t rejoins = 0;
    };

    Uplink(std::unique_ptr<Transport> transport, JoinSettings settings);

    /// The messages that have arrived. Each connection's first is a Welcome.
    std::vector<ServerMessage> receive(Instant now);
    /// Does nothing unless it is joined.
    void send(Channel channel, const ClientMessage& message);
    void flush() { transport_->flush(); }
    void leave();
    void rename(std::string name) { settings_.name = std::move(name); }

    [[nodiscard]] const JoinSettings& settings() const { return settings_; }
    [[nodiscard]] LinkState state() const { return state_; }
    [[nodiscard]] Ending ending() const { return ending_; }
    [[nodiscard]] std::string ending_message() const;
    /// The latest; its `player` is nobody before the first.
    [[nodiscard]] const Welcome& welcome() const { return welcome_; }
    [[nodiscard]] Milliseconds round_trip() const { return heartbeat_.round_trip(); }
    [[nodiscard]] const Counters& counters() const { return counters_; }

private:
    void dial(Instant now);
    void handle(const NetEvent& event, Instant now, std::vector<ServerMessage>& messages);
    void shake_hands(const NetEvent& packet);
    void answer(const Challenge& challenge);
    void handle_sealed(ServerMessage message, Instant now, std::vector<ServerMessage>& messages);
    void keep_time(Instant now);
    void lose(Instant now);
    void end(Ending ending);

    std::unique_ptr<Transport> transport_;
    JoinSettings settings_;
    LinkState state_ = LinkState::joining;
    Ending ending_ = Ending::left;
    std::uint16_t server_protocol_ = protocol_version;
    Welcome welcome_;

    Line line_;
    KeyPair own_keys_;
    Heartbeat heartbeat_;
    std::optional<Instant> trying_since_;
    Instant heard_; ///< Or dialled.
    bool answered_ = false;
    Counters counters_;
};

} // namespace buckshot
