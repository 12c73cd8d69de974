#pragma once

#include "common/game/monster_kinds.hpp"
#include "common/game/player.hpp"
#include "common/math/random.hpp"

#include <vector>

namespace buckshot {

/// What a bot can see: no more than a person's screen shows.
struct Sight {
    struct Monster {
        Vec2 position;
        Vec2 velocity;
        const MonsterTraits* traits = nullptr;
    };
    struct Teammate {
        Vec2 position;
        Stance stance = Stance::standing;
    };

    Body self;
    Loadout loadout;
    std::vector<Monster> monsters;
    std::vector<Teammate> teammates;
};

/// A computer player. It closes in, shoots, backs off to reload, and frees teammates.
class Bot {
public:
    /// Like a person, it does not react at once.
    static constexpr Ticks reaction_time = to_ticks(100ms);

    explicit Bot(Seed seed);

    /// Decides what to do for the next `reaction_time`.
    void think(const Sight& sight);
    [[nodiscard]] const Intent& intent() const { return intent_; }

private:
    Vec2 errand(const Sight& sight, const Sight::Monster* target);

    Random random_;
    Intent intent_;
    Vec2 stroll_to_ = rules::world.centre();
};

} // namespace buckshot
