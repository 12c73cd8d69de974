#pragma once

#include "common/game/defs/entity_defs.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/math/angle.hpp"

#include <vector>

namespace buckshot {

/// Every event has a `position`. The comments name the other fields that each kind fills in.
enum class EventKind : std::uint8_t {
    shot,        ///< `player` fired their `number`th shot at `angle`, with `shells` and `choke`.
    reload,      ///< `player` began to reload.
    reloaded,    ///< `player` finished.
    hit,         ///< `player`'s `number`th shot, flying at `angle`, hit `entity` of `entity_type`.
    kill,        ///< As `hit`, which it follows. `number` is 0 unless a shot did it.
    spawn,       ///< `entity` of `entity_type` appeared, or began to burrow up.
    player_hurt, ///< `player` is being hurt, from `angle`. Repeats four times a second.
    cocooned,    ///< `player` went down.
    freed,       ///< `player` got up.
    arrived,     ///< `player` joined a run in progress.
    wave,        ///< Wave `number` began.
    game_over,
    map_ping, ///< `player` says "look here".

    // A client reads these from the monsters' guises. Each names a `entity` and its `entity_type`.
    windup,   ///< It began to wind up.
    attack,   ///< It struck.
    teleport, ///< It teleported: once where it left, with `number` 0, and once where it came out, with 1.
    despawn,  ///< It went without being killed. `number` is its variant.
    deflect,  ///< A pellet failed to hurt it.

    blast,          ///< A burst that reaches `number` units.
    stomp,          ///< `player` trod on a monster for `number` points.
    dodge,          ///< `player` began to roll toward `angle`.
    ghost,          ///< `player` raised a ghost.
    swap,           ///< `player` changed places with it, and is now here.
    ghost_lost,     ///< `player`'s was destroyed.
    pickup,         ///< `player` took the Item `number`.
    stunned,        ///< `player`'s upgrades went off.
    bought,         ///< `player` bought the Ware `number`.
    lull,           ///< The market opened.
    life_lost,      ///< `player`, or else the team, has `number` lives left.
    egg,            ///< One appeared.
    boss,           ///< `entity` of `entity_type` made its entrance.
    boss_down,      ///< It died.
    saved,          ///< The Clockwork saved the world.
    rewind,         ///< It began to reload.
    companion_shot, ///< As `shot`, by the companion who follows `player`.
    bark,           ///< The companion speaks on the Topic `number`.
    tree_bitten,    ///< A heart tree has `number` segments left.
    achievement,    ///< `player` earned the Achievement `number`.
    victory,
    count,
};

/// What the companion may speak of.
enum class BarkTopic : std::uint8_t {
    joined,
    idle,
    crowd,
    hurt,
    dying,
    revived,
    player_hurt,
    player_down,
    power_up,
    market,
    boss_coming,
    boss_beaten,
    count,
};

/// Something that happened. The simulation tells; sound, particles and statistics listen.
struct Event {
    static constexpr int max_shells = 4;

    EventKind kind = EventKind::shot;
    Tick tick = 0;
    Vec2 position;
    PlayerId player = PlayerId::none;
    Angle angle;
    EntityId entity = 0;
    EntityType entity_type = EntityType::spider;
    std::uint32_t number = 0;
    std::uint8_t shells = 1;
    std::uint8_t choke = 0;
    Score points = 0; ///< Of a kill. Kills are never sent as events, so this is not on the wire.

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

} // namespace buckshot
