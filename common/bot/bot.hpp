#pragma once

#include "common/bot/perception.hpp"
#include "common/bot/targeting.hpp"
#include "common/game/modes/snake_tail.hpp"
#include "common/math/random.hpp"

namespace buckshot {

/// A computer player. It closes in, shoots, backs off to reload, dodges, picks things up, shops and
/// frees teammates. It decides from the `EntityDef` of what it sees, and has no code for specific types.
class Bot {
public:
    /// The interval between decisions, which imitates a person's reaction time.
    static constexpr Ticks reaction_time = to_ticks(100ms);

    explicit Bot(Seed seed);

    /// Decides what to do for the next `reaction_time`.
    void think(const BotPerception& perception);
    /// The bot's current input. A dodge is returned only once.
    Intent take_intent();
    /// The bot's pending market order, which is returned only once.
    std::optional<Order> take_order();

private:
    Vec2 goal_direction(const BotPerception& perception, const BotPerception::Entity* target);
    Vec2 wander(const BotPerception& perception);
    void aim_and_fire(const BotPerception& perception, const BotPerception::Entity* target);

    Random random_;
    Intent intent_;
    std::optional<Order> order_;
    DamageLimiter damage_limiter_;
    SnakeTail tail_; ///< The bot's own tail, rebuilt from its past positions.
    Ticks shopping_ticks_ = 0;
    Vec2 wander_target_ = tuning::world.centre();
};

} // namespace buckshot
