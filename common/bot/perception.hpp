#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/appearance.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_state.hpp"

#include <vector>

namespace buckshot {

/// What a bot can see: no more than a person's screen shows.
struct Sight {
    struct Monster {
        MonsterId id = 0;
        Vec2 position;
        Vec2 velocity;
        const MonsterTraits* traits = nullptr;
        Guise guise;
    };
    struct Teammate {
        Vec2 position;
        Stance stance = Stance::standing;
    };

    Body self;
    Loadout loadout;
    int hp = rules::player_hp;
    int coins = 0;
    std::optional<Stall> stall;
    Mode mode = Mode::classic;
    Situation situation;
    std::vector<Monster> monsters;
    std::vector<Teammate> teammates;

    /// The monster that this one is chained to, if it is in view.
    [[nodiscard]] const Monster* chained_to(const Monster& monster) const {
        if (monster.guise.link == 0) {
            return nullptr;
        }
        const auto other = std::ranges::find(monsters, monster.guise.link,
                                             [](const Monster& it) { return Guise::link_to(it.id); });
        return other != monsters.end() ? &*other : nullptr;
    }
    /// From the bot to a monster's rim.
    [[nodiscard]] float gap_to(const Monster& monster) const {
        return distance(monster.position, self.position) - monster.traits->radius;
    }
};

} // namespace buckshot
