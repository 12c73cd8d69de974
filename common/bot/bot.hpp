#pragma once

#include "common/bot/navigator.hpp"
#include "common/bot/perception.hpp"
#include "common/bot/shopping.hpp"
#include "common/bot/targeting.hpp"
#include "common/game/modes/snake_tail.hpp"
#include "common/math/random.hpp"

#include <utility>

namespace buckshot {

/// What a bot is allowed to know. Turning a skill off shows what it is worth.
struct BotSkills {
    /// Takes cover from shots, and lures monsters past kegs, gas and bells to set them off.
    bool uses_terrain = true;
};

/// A computer player. It closes in, shoots, backs off to reload, dodges, picks things up, shops, frees
/// teammates, finds its way through terrain and works on objectives. It fights by the `EntityDef` of what it
/// sees, and has no code for specific monsters.
class Bot {
public:
    /// The interval between decisions, which imitates a person's reaction time.
    static constexpr Ticks reaction_time = to_ticks(100ms);

    explicit Bot(Seed seed, BotSkills skills = {});

    /// Decides what to do for the next `reaction_time`.
    void think(const BotPerception& perception);
    /// The bot's current input. A dodge or a skill is returned only once.
    Intent take_intent();
    /// The bot's pending market order, which is returned only once.
    std::optional<Order> take_order();
    /// The same for its answer to a Choice, and for its vote on the road.
    std::optional<Pick> take_pick() { return std::exchange(pick_, std::nullopt); }
    std::optional<Road> take_vote() { return std::exchange(vote_, std::nullopt); }

private:
    Vec2 goal_direction(const BotPerception& perception, const BotPerception::Entity* target);
    Vec2 fight_direction(const BotPerception& perception, const BotPerception::Entity& target);
    Vec2 wander(const BotPerception& perception);
    void shop(const BotPerception& perception);
    /// Returns whether there is a tile that is more worth shooting than `target`.
    bool fire_at_terrain(const BotPerception& perception, const BotPerception::Entity* target);
    /// Holds, lets go or rests the trigger as this gun needs, to shoot at something `dist` away.
    void work_trigger(const BotPerception& perception, bool wants_to_fire, float dist);
    void choose_reward(const BotPerception& perception);
    void carry_keg(const BotPerception& perception, const BotPerception::Entity* target);
    void aim_and_fire(const BotPerception& perception, const BotPerception::Entity* target);

    BotSkills skills_;
    Random random_;
    BotShopper shopper_;
    Navigator navigator_;
    std::optional<Pick> pick_;
    std::optional<Road> vote_;
    Intent intent_;
    std::optional<Order> order_;
    DamageLimiter damage_limiter_;
    SnakeTail tail_; ///< The bot's own tail, rebuilt from its past positions.
    Ticks shopping_ticks_ = 0;
    Ticks choosing_ticks_ = 0;
    bool cooling_gun_ = false;
    Vec2 wander_target_ = tuning::world.centre();
};

} // namespace buckshot
