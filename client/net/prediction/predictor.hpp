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
        Actions actions;
        Tick seen_tick = 0;
    };

    /// Takes the server's word, and replays what it has not seen. Returns whether that moved the
    /// player by more than a unit.
    bool reconcile(Tick tick, const Header& header, bool can_act);
    /// Turns `elapsed` of `intent` into whole ticks of input. The monsters are drawn at `drawn_tick`.
    std::span<const Step> play(Seconds elapsed, const Intent& intent, double drawn_tick);
    /// For a new connection, whose server starts counting inputs afresh.
    void forget_pending() { pending_.clear(); }

    /// The newest inputs that the server has not played.
    [[nodiscard]] Inputs unplayed() const;
    [[nodiscard]] const Body& body() const { return body_; }
    /// With the upgrades that are working.
    [[nodiscard]] Loadout loadout() const { return upgraded(base_, body_.build()); }
    [[nodiscard]] bool can_act() const { return can_act_; }
    /// Where to draw the player: exactly where the intent so far leads, less an error that fades.
    [[nodiscard]] Vec2 drawn_position() const;
    /// How far the player has walked or been carried since the last tick.
    [[nodiscard]] Vec2 lead() const;
    /// How much of the next tick has passed. Below zero after a tick was taken early.
    [[nodiscard]] float into_tick() const { return into_tick_; }

private:
    [[nodiscard]] Surroundings surroundings(Tick seen_tick) const {
        return {fields_, std::clamp(fields_tick_ - seen_tick, -ticks_per_second, ticks_per_second)};
    }
    [[nodiscard]] bool would_fire() const;
    void step(const Intent& intent, double drawn_tick);

    bool started_ = false;
    bool can_act_ = false;
    Body body_;
    Loadout base_;
    std::vector<Field> fields_;
    Tick fields_tick_ = 0;
    Tick seen_tick_ = 0;
    std::deque<Input> pending_;
    InputNumber next_number_ = 0;
    std::vector<Step> steps_;

    float pace_ = 1;
    float into_tick_ = 0;
    Vec2 travel_; ///< The intended movement since the last tick, in ticks at full speed.
    Vec2 error_;
    Ticks fire_held_for_ = 0;
    bool fire_was_down_ = false;
    Ticks dodge_held_for_ = 0;
    Intent asked_; ///< The presses since the last tick.
};

} // namespace buckshot
