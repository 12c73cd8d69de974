#pragma once

#include "common/base/bytes.hpp"
#include "common/game/defs/achievements.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/events.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_state.hpp"

#include <optional>

namespace buckshot {

/// From one snapshot to the next, over a network.
inline constexpr Ticks snapshot_interval = 3;

/// The low byte of a run's number: enough to tell a stray packet from the run before.
using RunTag = std::uint8_t;
/// Counts a client's inputs in one run.
using InputNumber = std::uint32_t;
/// Counts the snapshot parts of one connection, from 1.
using ChunkNumber = std::uint32_t;

/// What everyone sees of a player's Gear.
struct PublicStatus {
    UpgradeLevels upgrades;
    EnumArray<Power, bool> powers;
    bool stunned = false;
    bool rolling = false;
    bool teleport_bit = false; ///< Flips with each swap, so that nothing slides across one.
    std::optional<Vec2> ghost;
    int ghost_age = 0; ///< In steps of progress.
    int lives = 0;     ///< 0 where players have none of their own.
    int tail = 0;
    bool done_shopping = false; ///< Has left the market in this lull.

    bool operator==(const PublicStatus&) const = default;
};

/// What everyone sees of a player.
struct PlayerState {
    static constexpr int progress_steps = 31;

    PlayerId id = PlayerId::none;
    Vec2 position;
    Angle aim;
    LifeState life_state = LifeState::alive;
    bool shielded = false;
    int hp = 0;
    int shells = 0;
    int reload = 0;         ///< In steps of progress; 0 when not reloading.
    int rescue = 0;         ///< Of a cocoon, in steps of progress.
    int cocoon_seconds = 0; ///< Until they break out.
    PublicStatus status;

    bool operator==(const PlayerState&) const = default;
};

/// What only the player needs, at full precision.
struct LocalPlayerState {
    static constexpr int max_input_buffer_depth = 15;

    PredictedPlayer predicted;
    PlayerStats base_stats;     ///< The mode's, before upgrades.
    InputNumber next_input = 0; ///< `predicted` is the result of every input before this one.
    int input_buffer_depth = 0; ///< The fewest spare inputs that the server has held lately.
    std::uint32_t kills = 0;
    int coins = 0;
    std::optional<Stall> stall;
    Achievements earned; ///< In this run.

    bool operator==(const LocalPlayerState&) const = default;
};

/// Everything in a snapshot but the monsters.
struct SnapshotState {
    static constexpr std::size_t max_events = 31;
    static constexpr std::size_t max_force_fields = 15;
    /// In bytes. Events wait for the next snapshot rather than make it longer.
    static constexpr std::size_t max_size = 912;
    static constexpr std::size_t max_event_size = 22;
    /// There is always room for this many.
    static constexpr std::size_t min_events = 3;

    Outcome outcome = Outcome::running;
    int wave = 1;
    Score score = 0;
    int entity_count = 0;
    LocalPlayerState local;
    std::vector<PlayerState> players;
    /// Events are numbered, since each is told twice against loss. Their `tick` is an age here.
    std::uint16_t first_event = 0;
    Events events;
    MatchState match_state;
    std::vector<ForceField> force_fields; ///< Those that could move this player soon, or that they can see.

    bool operator==(const SnapshotState&) const = default;
};

/// The ids from `first` up to, but not including, `end`.
struct IdRange {
    static constexpr EntityId no_end = UINT32_MAX;

    EntityId first = 0;
    EntityId end = no_end;

    bool operator==(const IdRange&) const = default;
};

/// How far a monster's track may stray, along either axis, before it is corrected.
struct Precision {
    static constexpr int near_radius = 370;
    static constexpr int max_tolerance = 255;

    std::int32_t focus_x = 0; ///< The player, in whole units.
    std::int32_t focus_y = 0;
    int near = 1; ///< In eighths of a unit.
    int far = 1;

    bool operator==(const Precision&) const = default;
};

/// A run of ids, and the acknowledged part from which they are predicted.
struct Baseline {
    static constexpr int max_chunks_ago = 255;

    EntityId end = IdRange::no_end;
    int chunks_ago = 0; ///< How many parts ago; 0 for none, so that every monster is stated afresh.

    bool operator==(const Baseline&) const = default;
};

/// Every visible monster in a range of ids, which ends where its last baseline does.
struct EntityChunk {
    static constexpr std::size_t max_baselines = 7;

    ChunkNumber number = 0;
    EntityId first = 0;
    Precision precision;
    std::vector<Baseline> baselines;
    Bytes code;

    bool operator==(const EntityChunk&) const = default;
};

/// One datagram of a tick's state. The first of each tick has the header.
struct Snapshot {
    RunTag run = 0;
    Tick tick = 0;
    std::optional<SnapshotState> state;
    EntityChunk entities;

    bool operator==(const Snapshot&) const = default;
};

/// Monsters are sent from at least this far beyond a player's view, since their legs reach into it.
inline constexpr float min_view_margin = 32;

} // namespace buckshot
