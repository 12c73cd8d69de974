#pragma once

#include "common/base/bytes.hpp"
#include "common/game/defs/achievements.hpp"
#include "common/game/defs/local_players.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/choice.hpp"
#include "common/game/state/events.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_state.hpp"

#include <optional>

namespace buckshot {

/// Ticks between snapshots on a network connection.
inline constexpr Ticks snapshot_interval = 3;

/// The low byte of a run's number: enough to recognise a late packet from the previous run.
using RunTag = std::uint8_t;
/// The sequence number of a client's input command within one run.
using InputNumber = std::uint32_t;
/// The sequence number of an entity chunk within one connection, starting at 1.
using ChunkNumber = std::uint32_t;

/// A player's power-ups and other status, as sent to every client. Their build is in `Builds`.
struct PublicStatus {
    EnumArray<Power, bool> powers;
    bool stunned = false;
    bool rolling = false;
    bool teleport_bit = false; ///< Flips on each teleport, so that clients do not interpolate across it.
    std::optional<Vec2> ghost;
    int ghost_age = 0; ///< From 0 to PlayerState::progress_steps.
    int lives = 0;     ///< 0 in modes without per-player lives.
    int tail = 0;
    bool done_shopping = false; ///< Has left the market in this lull.
    bool carrying = false;
    bool struggling = false; ///< Is fighting their way out of a cocoon.
    std::optional<Road> road_vote;
    bool hasted = false;
    bool holds_shield = false;
    int charge = 0;         ///< Of a charged gun, up to `full_charge`.
    bool has_acorn = false; ///< The iron acorn is ready.

    bool operator==(const PublicStatus&) const = default;
};

/// The state of a player that is sent to every client.
struct PlayerState {
    static constexpr int progress_steps = 31;

    PlayerId id = PlayerId::none;
    Vec2 position;
    Angle aim;
    LifeState life_state = LifeState::alive;
    bool shielded = false;
    int hp = 0;
    int shells = 0;
    int reload = 0;         ///< Progress, up to `progress_steps`; 0 when not reloading.
    int rescue = 0;         ///< Progress of the rescue from a cocoon, up to `progress_steps`.
    int cocoon_seconds = 0; ///< Seconds until the player breaks out of the cocoon.
    PublicStatus status;

    bool operator==(const PlayerState&) const = default;
};

/// The state that is sent only to the player's own client, at full precision for prediction.
struct LocalPlayerState {
    static constexpr int max_input_buffer_depth = 15;

    PlayerId id = PlayerId::none;
    PredictedPlayer predicted;
    InputNumber next_input = 0; ///< `predicted` is the result of every input before this one.
    int input_buffer_depth = 0; ///< The recent minimum depth of the server's input queue.
    std::uint32_t kills = 0;
    int coins = 0;
    std::optional<Stall> stall;
    Achievements earned; ///< In this run.
    std::uint32_t assists = 0;
    /// Once this player is out, the teammate whose surroundings are sent in place of theirs.
    PlayerId followed = PlayerId::none;
    std::optional<Choice> choice;

    bool operator==(const LocalPlayerState&) const = default;
};

/// Everything in a snapshot except the entities.
struct SnapshotState {
    static constexpr std::size_t max_events = 31;
    static constexpr std::size_t max_force_fields = 15;
    /// In bytes. Events that would exceed this wait for the next snapshot.
    static constexpr std::size_t max_size = 920;
    static constexpr std::size_t max_event_size = 24;
    /// This many events always fit.
    static constexpr std::size_t min_events = 3;

    Outcome outcome = Outcome::running;
    int wave = 1;
    Score score = 0;
    int entity_count = 0;
    PlayerStats base_stats; ///< The mode's, before any build.
    /// The receiver's players. If they do not all fit within `max_size`, they take turns.
    std::vector<LocalPlayerState> locals;
    PlayerId watched = PlayerId::none; ///< The player whose surroundings a spectator is sent.
    /// One who is also among `locals` has the same position, aim and shells as there.
    std::vector<PlayerState> players;
    /// The sequence number of `events[0]`. Each event is sent twice in case of loss, and the numbers identify
    /// the repeats. Here an event's `tick` holds its age in ticks.
    std::uint16_t first_event = 0;
    Events events;
    MatchState match_state;
    /// The fields that could soon move the receiver's players, or are visible to them.
    std::vector<ForceField> force_fields;

    bool operator==(const SnapshotState&) const = default;
};

/// The ids from `first` up to, but not including, `end`.
struct IdRange {
    static constexpr EntityId no_end = UINT32_MAX;

    EntityId first = 0;
    EntityId end = no_end;

    bool operator==(const IdRange&) const = default;
};

/// A followed player's position, in whole world units.
struct ViewFocus {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const ViewFocus&) const = default;
};

/// How far an entity's extrapolated position may be wrong, along either axis, before it is corrected. The
/// tolerance is `near` within `near_radius` of any focus, and `far` elsewhere.
struct Precision {
    static constexpr int near_radius = 370;
    static constexpr int max_tolerance = 255;

    std::vector<ViewFocus> foci; ///< At most `max_local_players`.
    int near = 1;                ///< In eighths of a world unit, as is `far`.
    int far = 1;

    [[nodiscard]] int tolerance(bool is_near) const { return is_near ? near : far; }
    bool operator==(const Precision&) const = default;
};

/// A range of ids, and the acknowledged chunk that they are delta-compressed against. The range starts where
/// the previous Baseline ends.
struct Baseline {
    static constexpr int max_chunks_ago = 255;

    EntityId end = IdRange::no_end;
    int chunks_ago = 0; ///< 0 for no baseline, in which case every entity is sent in full.

    bool operator==(const Baseline&) const = default;
};

/// Every visible entity with an id from `first` to the end of the last baseline. The format of `code` is
/// described in entity_codec/delta_compression.hpp.
struct EntityChunk {
    static constexpr std::size_t max_baselines = 7;

    ChunkNumber number = 0;
    EntityId first = 0;
    Precision precision;
    std::vector<Baseline> baselines;
    Bytes code;

    bool operator==(const EntityChunk&) const = default;
};

/// One datagram of a tick's state. Only the first datagram of each tick has `state`.
struct Snapshot {
    RunTag run = 0;
    Tick tick = 0;
    std::optional<SnapshotState> state;
    EntityChunk entities;

    bool operator==(const Snapshot&) const = default;
};

/// Entities are sent from at least this far outside a player's view, since their sprites extend into it.
inline constexpr float min_view_margin = 32;

} // namespace buckshot
