#pragma once

#include "common/bot/perception.hpp"
#include "common/bot/targeting.hpp"
#include "common/game/modes/snake_tail.hpp"
#include "common/math/random.hpp"

namespace buckshot {

/// A computer player. It closes in, shoots, backs off to reload, dodges, picks things up, shops and
/// frees teammates. It reads the general traits of what it sees, and never asks for a kind.
class Bot {
public:
    /// Like a person, it does not react at once.
    static constexpr Ticks reaction_time = to_ticks(100ms);

    explicit Bot(Seed seed);

    /// Decides what to do for the next `reaction_time`.
    void think(const Sight& sight);
    /// What it does now. A dodge is asked for only once.
    Intent take_intent();
    /// What it has decided to buy, once.
    std::optional<Order> take_order();

private:
    Vec2 errand(const Sight& sight, const Sight::Monster* target);
    Vec2 stroll(const Sight& sight);
    void work_gun(const Sight& sight, const Sight::Monster* target);

    Random random_;
    Intent intent_;
    std::optional<Order> order_;
    Restraint restraint_;
    Tail tail_; ///< Its own, as it remembers it.
    Ticks browsed_ = 0;
    Vec2 stroll_to_ = rules::world.centre();
};

} // namespace buckshot
