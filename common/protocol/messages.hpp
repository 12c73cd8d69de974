#pragma once

#include "common/game/state/run_id.hpp"
#include "common/game/state/run_stats.hpp"
#include "common/math/random.hpp"
#include "common/protocol/acks.hpp"
#include "common/protocol/identity.hpp"
#include "common/protocol/lobby.hpp"
#include "common/protocol/notice.hpp"
#include "common/protocol/ping.hpp"
#include "common/protocol/probe.hpp"
#include "common/protocol/snapshot.hpp"

#include <array>
#include <variant>

namespace buckshot {

/// Increase this with any change to the wire format or the game rules. The golden tests enforce it.
inline constexpr std::uint16_t protocol_version = 11;

/// The public half of a key pair that lasts for one connection.
using PublicKey = std::array<std::uint8_t, 32>;
using Salt = std::array<std::uint8_t, 16>;
/// A random number that a client picks when it starts. It tells a client that reconnects from a second copy
/// of the game with the same identity.
enum class InstanceId : std::uint64_t {};
/// A random number that a server gives to each machine that it seats. It tells a client whether it has its
/// old seats back.
enum class SeatId : std::uint64_t {};
/// How long the server holds a seat after a drop, and so how long a client keeps trying to rejoin.
inline constexpr Duration rejoin_time = 2min;

// Unencrypted messages. Except for Challenge, their layout must never change, so that any two versions can
// detect and report a version mismatch.

struct Hello {
    std::uint16_t protocol = protocol_version;
    PublicKey key{};

    bool operator==(const Hello&) const = default;
};

struct Challenge {
    PublicKey key{};
    Salt salt{};
    bool needs_password = false;
    IdentityKey identity;
    Signature signature{}; ///< Of `server_transcript`.

    bool operator==(const Challenge&) const = default;
};

/// Why a server refuses or disconnects a client. The numeric values must never change.
enum class DisconnectReason : std::uint8_t {
    other_version,
    full,
    wrong_password,
    too_many_tries,
    banned,
    kicked,
    host_left,
    bad_handshake, ///< A handshake message was malformed, or its signature was wrong.
    not_allowed,   ///< The player is not on the server's allow list.
    voted_out,
    idle,
    restarting, ///< The server is stopping and may well come back, so the client should redial.
    needs_invite,
    revoked_invite,
    no_room_to_watch,
    count,
};

struct ConnectionDenied {
    std::uint16_t protocol = protocol_version;
    DisconnectReason reason = DisconnectReason::other_version;

    bool operator==(const ConnectionDenied&) const = default;
};

/// Padded to `size`, which no reply exceeds, so that a server cannot be used for traffic amplification.
struct StatusQuery {
    static constexpr std::size_t size = 256;

    Timestamp16 timestamp = 0;
    /// Asks for a SearchReply. This is in what older servers take for padding, and they send a StatusReply.
    bool searching = false;

    bool operator==(const StatusQuery&) const = default;
};

struct StatusReply {
    Timestamp16 timestamp = 0;
    ServerStatus status;

    bool operator==(const StatusReply&) const = default;
};

/// A random number that a server picks when it starts.
enum class ServerId : std::uint64_t {};

/// The answer to a LAN search, which may reach one server at several addresses.
struct SearchReply {
    ServerId server{};
    bool invite_only = false;
    StatusReply reply;

    bool operator==(const SearchReply&) const = default;
};

// Encrypted messages, from client to server.

struct Join {
    std::string name;
    InstanceId instance{};
    RunId last_run = RunId::none; ///< The run that a client was in before it had to redial.
    IdentityKey identity;
    Signature signature{}; ///< Of `client_transcript`.
    bool spectate = false;
    Kit kit; ///< Here, so that a player who drops into a run does so with their own hunter.

    bool operator==(const Join&) const = default;
};

/// One player's latest input commands that the server is not known to have played, oldest first. Each
/// command is sent in several messages, so that a lost packet needs no resend.
struct PlayerCmds {
    static constexpr std::size_t max_count = 10;
    static constexpr InputNumber max_number = INT32_MAX;

    PlayerId player = PlayerId::none;
    InputNumber first = 0; ///< The number of `cmds[0]`.
    std::vector<UserCmd> cmds;

    bool operator==(const PlayerCmds&) const = default;
};

/// What a client sends all through a run.
struct UserCmds {
    RunTag run = 0;
    Acks acks;                       ///< The entity chunks that the client has decoded.
    std::vector<PlayerCmds> players; ///< The server ignores any for a player who is not the sender's.

    bool operator==(const UserCmds&) const = default;
};

/// Asks for a place for an extra player at the sender's machine, or for the one that is being held for them.
/// The answer is a Seated.
struct AddLocalPlayer {
    LocalIndex index = 1;
    std::string name;
    Kit kit;

    bool operator==(const AddLocalPlayer&) const = default;
};

/// Gives up an extra player's place. It names the player, since their index may have been reused by now.
struct RemoveLocalPlayer {
    PlayerId player = PlayerId::none;

    bool operator==(const RemoveLocalPlayer&) const = default;
};

/// From a spectator: whose surroundings to send.
struct Watch {
    PlayerId player = PlayerId::none;

    bool operator==(const Watch&) const = default;
};

/// From a spectator who wants to play. The answer is a Seated for index 0, or a Notice.
struct TakePlace {
    bool operator==(const TakePlace&) const = default;
};

/// Applies to all of the sender's players.
struct SetReady {
    bool ready = false;

    bool operator==(const SetReady&) const = default;
};

struct ChooseMode {
    Mode mode = Mode::classic;
    Difficulty difficulty = Difficulty::normal;
    int peril = 0;
    bool daily = false; ///< By the server's date.
    bool operator==(const ChooseMode&) const = default;
};

/// From whoever may choose the mode. It is for the next run only, and is empty to take a seed back.
struct ChooseSeed {
    std::optional<Seed> seed;
    bool operator==(const ChooseSeed&) const = default;
};

/// From whoever may choose the mode: whether the next ready check takes up the run that has just been won.
struct ChooseToGoOn {
    bool go_on = true;
    bool operator==(const ChooseToGoOn&) const = default;
};

/// For the next run that the player enters.
struct ChooseKit {
    Kit kit;
    LocalIndex index = 0;
    bool operator==(const ChooseKit&) const = default;
};

struct PickReward {
    RunTag run = 0;
    Pick pick;
    LocalIndex index = 0;
    bool operator==(const PickReward&) const = default;
};

struct Buy {
    RunTag run = 0;
    Order order;
    LocalIndex index = 0;

    bool operator==(const Buy&) const = default;
};

/// A player's vote for one of the two roads in `CampaignState::road_offer`. They may change it.
struct VoteForRoad {
    RunTag run = 0;
    Road road = Road::night;
    LocalIndex index = 0;
    bool operator==(const VoteForRoad&) const = default;
};

struct Rename {
    std::string name;
    LocalIndex index = 0;

    bool operator==(const Rename&) const = default;
};

/// Says that the player has a menu open. A server stops for that if it is closed to the network, or while its
/// only person has a Choice to make.
struct SetPaused {
    bool paused = false;

    bool operator==(const SetPaused&) const = default;
};

struct SetViewSize {
    ViewSize size;

    bool operator==(const SetViewSize&) const = default;
};

struct CastBallot {
    bool yes = false;

    bool operator==(const CastBallot&) const = default;
};

/// Asks the server to stop relaying another player's chat and map pings to the sender, or to start again.
struct Mute {
    PlayerId player = PlayerId::none;
    bool muted = true;

    bool operator==(const Mute&) const = default;
};

struct ChooseColor {
    std::uint8_t color_index = 0;
    LocalIndex index = 0;

    bool operator==(const ChooseColor&) const = default;
};

struct Unban {
    std::string name;

    bool operator==(const Unban&) const = default;
};

struct Leave {
    bool operator==(const Leave&) const = default;
};

// Encrypted messages, in both directions. The server sets `from` to one of the sender's players, whatever
// a client claims.

struct Chat {
    PlayerId from = PlayerId::none;
    std::string text;

    bool operator==(const Chat&) const = default;
};

struct MapPing {
    PlayerId from = PlayerId::none;
    Vec2 position;

    bool operator==(const MapPing&) const = default;
};

// Encrypted messages, from server to client.

struct Welcome {
    PlayerId player = PlayerId::none;
    SeatId seat{};
    bool local = false;     ///< In-process connection: a snapshot every tick, and no timeouts.
    bool can_pause = false; ///< True if the server is closed to the network.
    bool spectator = false;

    bool operator==(const Welcome&) const = default;
};

/// Says who the local player at `index` now is: `none` if they were refused, or the server has removed them.
struct Seated {
    LocalIndex index = 0;
    PlayerId player = PlayerId::none;

    bool operator==(const Seated&) const = default;
};

/// The part of a Lobby that is sent by itself.
struct Spectators {
    std::vector<LobbyPlayer> list;

    bool operator==(const Spectators&) const = default;
};

struct RunStarted {
    std::uint32_t run = 0;
    Mode mode = Mode::classic;
    Seed seed = 0;
    bool ranked = false;
    Difficulty difficulty = Difficulty::normal;
    RunId id = RunId::none;
    bool retried = false; ///< The run has gone back to a recovery point at least once.
    Stakes stakes;
    bool operator==(const RunStarted&) const = default;
};

/// Every player's build. Builds are large and seldom change, so they are sent reliably and only when one has.
struct Builds {
    struct Entry {
        PlayerId player = PlayerId::none;
        Build build;
        bool operator==(const Entry&) const = default;
    };

    RunTag run = 0;
    std::vector<Entry> entries; ///< Leaves out those who have the default.
    bool operator==(const Builds&) const = default;
};

/// A player's whole record of the run that was last announced. Each one replaces the one before.
struct RecordUpdate {
    PlayerId player = PlayerId::none;
    RunRecord record;
    bool complete = false; ///< The run is over, so the record will not change again.

    bool operator==(const RecordUpdate&) const = default;
};

/// Changes to the terrain, oldest first.
struct TerrainUpdate {
    static constexpr std::size_t max_changes = 255;
    static constexpr Ticks max_age = 15;

    struct Change {
        CellChange change;
        Ticks age = 0; ///< How long before `tick` it happened.
        bool operator==(const Change&) const = default;
    };

    RunTag run = 0;
    Tick tick = 0;
    std::optional<Layout> layout; ///< If set, the client first generates this level afresh.
    std::vector<Change> changes;
    bool operator==(const TerrainUpdate&) const = default;
};

struct Disconnect {
    DisconnectReason reason = DisconnectReason::host_left;
    std::string detail; ///< In the host's words, such as the reason for a ban.

    bool operator==(const Disconnect&) const = default;
};

using ClientMessage = std::variant<Join, Ping, UserCmds, SetReady, ChooseMode, Buy, Rename, Chat, MapPing,
                                   SetPaused, SetViewSize, Leave, Control, CastBallot, Mute, ChooseColor,
                                   AddLocalPlayer, RemoveLocalPlayer, Watch, TakePlace, Unban, VoteForRoad,
                                   ChooseSeed, ChooseToGoOn, ChooseKit, PickReward>;
using ServerMessage = std::variant<Welcome, Ping, Lobby, RunStarted, Snapshot, Chat, MapPing, Disconnect,
                                   Notice, RecordUpdate, Seated, Spectators, TerrainUpdate, Builds>;

} // namespace buckshot
