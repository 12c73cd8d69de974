#pragma once

#include "common/protocol/messages.hpp"

#include <deque>

namespace buckshot {

/// The player's own body, ahead of the server by the inputs that are still on their way.
class Predictor {
public:
    /// One tick that has just been predicted.
    struct PredictedTick {
        PredictedPlayer player;
        MoveEvents events;
        Tick view_tick = 0;
    };

    /// Takes the server's word, and replays what it has not seen. Returns whether that moved the
    /// player by more than a unit.
    bool reconcile(Tick tick, const SnapshotState& state, bool can_act);
    /// Turns `elapsed` of `intent` into whole ticks of input. The monsters are drawn at `drawn_tick`.
    std::span<const PredictedTick> predict(Seconds elapsed, const Intent& intent, double drawn_tick);
    /// For a new connection, whose server starts counting inputs afresh.
    void forget_pending() { pending_.clear(); }

    /// The newest inputs that the server has not played.
    [[nodiscard]] UserCmds unacknowledged_cmds() const;
    [[nodiscard]] const PredictedPlayer& player() const { return player_; }
    /// With the upgrades that are working.
    [[nodiscard]] PlayerStats stats() const { return apply_upgrades(base_stats_, player_.active_upgrades()); }
    [[nodiscard]] bool can_act() const { return can_act_; }
    /// Where to draw the player: exactly where the intent so far leads, less an error that fades.
    [[nodiscard]] Vec2 drawn_position() const;
    /// How far the player has walked or been carried since the last tick.
    [[nodiscard]] Vec2 sub_tick_offset() const;
    /// How much of the next tick has passed. Below zero after a tick was taken early.
    [[nodiscard]] float tick_fraction() const { return tick_fraction_; }

private:
    [[nodiscard]] MoveEnvironment environment(Tick view_tick) const {
        return {force_fields_,
                std::clamp(force_fields_tick_ - view_tick, -ticks_per_second, ticks_per_second)};
    }
    [[nodiscard]] bool would_fire() const;
    void predict_tick(const Intent& intent, double drawn_tick);

    bool started_ = false;
    bool can_act_ = false;
    PredictedPlayer player_;
    PlayerStats base_stats_;
    std::vector<ForceField> force_fields_;
    Tick force_fields_tick_ = 0;
    Tick view_tick_ = 0;
    std::deque<UserCmd> pending_;
    InputNumber next_number_ = 0;
    std::vector<PredictedTick> new_ticks_;

    float time_scale_ = 1;
    float tick_fraction_ = 0;
    Vec2 pending_move_; ///< The intended movement since the last tick, in ticks at full speed.
    Vec2 error_;
    Ticks fire_buffer_ = 0;
    bool fire_was_down_ = false;
    Ticks dodge_buffer_ = 0;
    Intent pending_presses_; ///< The presses since the last tick.
};

} // namespace buckshot
