#pragma once

#include "client/net/prediction/predicted_peels.hpp"
#include "common/protocol/messages.hpp"

#include <deque>

namespace buckshot {

/// Client-side prediction and server reconciliation for one local player.
///
/// Prediction: waiting for the server would delay every key press by a round trip. Instead, `predict` turns
/// input into one numbered command per tick, runs it at once through `simulate_player` (the function that the
/// server runs), and keeps it until the server acknowledges it.
///
/// Reconciliation: each snapshot holds the server's state of the player and the number of the next command.
/// `reconcile` adopts that state, drops the older commands, and replays the rest on top of it. The result
/// equals the prediction unless a command was lost or the server changed the player, as with a stun.
///
/// Error smoothing: a correction changes the simulated position at once, but the drawn position keeps the
/// difference as an offset that fades out over about 100 ms. A teleport is not smoothed.
///
/// Time scaling: the server plays one command per tick, so each spare command in its queue adds a tick of
/// latency. The predictor runs up to 8% slow to drain that queue, and 0.2% fast while it has no spare.
///
/// Invariants: the pending commands have consecutive numbers, ending at `next_number_ - 1`. A command is
/// quantised before it is simulated, so both ends simulate the same values. Smoothing never feeds back into
/// the simulated state.
///
/// Cost: each snapshot replays one `simulate_player` per pending command. That is about one round trip's
/// worth of ticks, and at most four seconds' worth.
class Predictor {
public:
    /// One tick that has just been predicted.
    struct PredictedTick {
        PredictedPlayer player;
        MoveEvents events;
        Tick view_tick = 0;
    };

    /// `terrain` is the client's copy, and must outlive the predictor.
    explicit Predictor(const Terrain& terrain) : terrain_(&terrain) {}

    /// Adopts the server's state and replays the unacknowledged commands. Returns whether that corrected the
    /// position by more than one unit, unless the server has frozen the players and is moving them itself.
    bool reconcile(Tick tick, const SnapshotState& state, const LocalPlayerState& local, bool can_act);
    /// Makes and simulates a command for each whole tick in `elapsed`. `drawn_tick` is the tick at which the
    /// entities are drawn; commands carry it for lag compensation. The result is valid until the next call.
    std::span<const PredictedTick> predict(Seconds elapsed, const Intent& intent, double drawn_tick,
                                           PredictedPeels& peels);
    /// Call after reconnecting: the server starts a new input queue for each connection.
    void forget_pending() { pending_.clear(); }

    /// The newest unacknowledged commands. Each message repeats them, so a lost packet needs no resend.
    /// The caller fills in the player.
    [[nodiscard]] PlayerCmds unacknowledged_cmds() const;
    [[nodiscard]] const PredictedPlayer& player() const { return player_; }
    /// The player's stats, including the active upgrades.
    [[nodiscard]] PlayerStats stats() const { return apply_build(base_stats_, player_.active_build()); }
    [[nodiscard]] bool can_act() const { return can_act_; }
    /// Where to draw the player: the predicted position, plus the sub-tick offset and the fading error.
    [[nodiscard]] Vec2 drawn_position() const;
    [[nodiscard]] Vec2 drawn_ghost_position(const Ghost& ghost) const;
    /// The fraction of the next tick that has passed. Negative after a click has run a tick early.
    [[nodiscard]] float tick_fraction() const { return tick_fraction_; }

private:
    struct PendingCmd {
        UserCmd cmd;
        std::optional<Angle> slip; ///< Predicted at the end of its tick, and so repeated in each replay.
    };

    [[nodiscard]] MoveEnvironment environment(Tick view_tick) const {
        return MoveEnvironment::for_player(
            force_fields_, std::clamp(force_fields_tick_ - view_tick, -ticks_per_second, ticks_per_second),
            *terrain_, view_tick);
    }
    /// How far the player would have walked or been carried since the last tick, on open ground.
    [[nodiscard]] Vec2 sub_tick_offset() const;
    [[nodiscard]] bool would_fire() const;
    void predict_tick(const Intent& intent, double drawn_tick, PredictedPeels& peels);

    const Terrain* terrain_;
    bool started_ = false;
    bool can_act_ = false;
    bool cocooned_ = false;
    PredictedPlayer player_;
    PlayerStats base_stats_;
    std::vector<ForceField> force_fields_;
    Tick force_fields_tick_ = 0;
    Tick view_tick_ = 0;
    std::deque<PendingCmd> pending_; ///< Unacknowledged commands, oldest first.
    InputNumber next_number_ = 0;
    std::vector<PredictedTick> new_ticks_;
    Vec2 recent_velocity_; ///< As the server keeps it. It decides a slip.

    float time_scale_ = 1;
    float tick_fraction_ = 0;
    Vec2 pending_move_;     ///< The intended movement since the last tick, in ticks at full speed.
    Vec2 error_;            ///< The offset that hides recent corrections. Decays to zero.
    Ticks fire_buffer_ = 0; ///< Ticks for which a buffered click stays valid.
    bool fire_was_down_ = false;
    Ticks dodge_buffer_ = 0;
    Ticks skill_buffer_ = 0;
    Intent pending_presses_; ///< Buttons pressed since the last tick.
};

} // namespace buckshot
