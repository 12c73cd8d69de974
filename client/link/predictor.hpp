#pragma once

#include "common/protocol/messages.hpp"

#include <deque>

namespace buckshot {

/// The player's own body, ahead of the server by the inputs that are still on their way.
class Predictor {
public:
    /// One tick that has just been predicted.
    struct Step {
        Body body;
        GunActions actions;
        Tick seen_tick = 0;
    };

    /// Takes the server's word, and replays what it has not seen. Returns whether that moved the
    /// player by more than a unit.
    bool reconcile(const OwnState& own, bool can_act);
    /// Turns `elapsed` of `intent` into whole ticks of input. The monsters are drawn at `drawn_tick`.
    std::span<const Step> play(Seconds elapsed, const Intent& intent, double drawn_tick);
    /// For a new connection, whose server starts counting inputs afresh.
    void forget_pending() { pending_.clear(); }

    /// The newest inputs that the server has not played.
    [[nodiscard]] Inputs unplayed() const;
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] const Loadout& loadout() const { return loadout_; }
    [[nodiscard]] bool can_act() const { return can_act_; }
    /// Where to draw the player: exactly where the intent so far leads, less an error that fades.
    [[nodiscard]] Vec2 drawn_position() const;
    /// How much of the next tick has passed. Below zero after a tick was taken early.
    [[nodiscard]] float into_tick() const { return into_tick_; }

private:
    [[nodiscard]] bool would_fire() const;
    void step(const Intent& intent, double drawn_tick);

    bool started_ = false;
    bool can_act_ = false;
    Body body_;
    Loadout loadout_;
    std::deque<Input> pending_;
    InputNumber next_number_ = 0;
    std::vector<Step> steps_;

    float pace_ = 1;
    float into_tick_ = 0;
    Vec2 travel_; ///< The intended movement since the last tick, in ticks at full speed.
    Vec2 error_;
    Ticks fire_held_for_ = 0;
    bool fire_was_down_ = false;
    bool reload_asked_ = false;
};

} // namespace buckshot
