#pragma once

#include "common/game/state/checkpoint.hpp"
#include "server/sim/core/world.hpp"

#include <variant>

namespace buckshot::sim {

/// Adds a player to a run that has already begun.
struct AddPlayer {
    PlayerId player = PlayerId::none;
    /// Whom to appear next to, unless they are out. Otherwise any teammate.
    PlayerId beside = PlayerId::none;
};

struct RemovePlayer {
    PlayerId player = PlayerId::none;
};

/// Marks a player whose connection is silent or lost. Monsters ignore a player who is away.
struct SetAway {
    PlayerId player = PlayerId::none;
    bool away = false;
};

/// Says that a player looks at another's screen, which lag compensation must know.
struct ShareScreen {
    PlayerId player = PlayerId::none;
    PlayerId owner = PlayerId::none;
};

/// Places an order, which the market fills or drops later in the same tick.
struct Purchase {
    PlayerId player = PlayerId::none;
    Order order;
};

/// Gives a player who has just entered the run what they chose for it.
struct Equip {
    PlayerId player = PlayerId::none;
    Loadout loadout;
    Relics locked_relics;
};

struct MakePick {
    PlayerId player = PlayerId::none;
    Pick pick;
};

/// Takes up a run for which `can_go_on` holds.
struct GoOn {};

struct CastRoadVote {
    PlayerId player = PlayerId::none;
    Road road = Road::night;
};

/// Gives a player the HP, coins, build and stats that they had when the campaign was saved, or when they
/// left it.
struct RestorePlayer {
    PlayerId player = PlayerId::none;
    Checkpoint::SavedPlayer saved;
};

/// Gives a player who left the run, and has joined again, the wounds that they left with.
struct RestoreHealth {
    PlayerId player = PlayerId::none;
    float hp = 0;
    Ticks cocoon_left = 0;
    int lives = 0;
    bool out = false;
};

/// A change that the server asks of the simulation. Commands and player input are the only ways to change a
/// running World, so a run can be replayed from its seed and those two lists.
using Command = std::variant<AddPlayer, RemovePlayer, SetAway, ShareScreen, Purchase, CastRoadVote,
                             RestorePlayer, RestoreHealth, Equip, MakePick, GoOn>;

/// Whether the run has been won, and can be played on: Horde past its dawn, or the campaign's next loop.
bool can_go_on(const World& world);

/// Ignores a command that does not apply: one for a player who is not in the run, an AddPlayer for one who is
/// or for whom there is no room, or a RestorePlayer outside the campaign.
void apply_command(World& world, const Command& command, Events& events);

} // namespace buckshot::sim
