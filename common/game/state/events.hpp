#pragma once

#include "common/game/defs/entity_defs.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/math/angle.hpp"

#include <vector>

namespace buckshot {

/// Every event has a `position`. The comments name the other fields that each kind fills in.
enum class EventKind : std::uint8_t {
    shot,        ///< `player` fired their `number`th shot at `angle`, with `shells` and the fields after it.
    reload,      ///< `player` began to reload.
    reloaded,    ///< `player` finished reloading.
    hit,         ///< `player`'s `number`th shot, flying at `angle`, hit `entity` of `entity_type`.
    kill,        ///< As `hit`, which it follows. `number` is 0 unless a shot did it.
    spawn,       ///< `entity` of `entity_type` appeared, or began to burrow up.
    player_hurt, ///< `player` is being hurt, from `angle`. Repeats four times a second.
    cocooned,    ///< `player` went down and is in a cocoon.
    freed,       ///< `player` was freed from a cocoon.
    arrived,     ///< `player` joined a run in progress.
    wave,        ///< Wave `number` began.
    game_over,
    map_ping, ///< `player` says "look here".

    // Clients get this group from the entity chunks, so it is never sent as events. Each has `entity` and
    // `entity_type`.
    windup,   ///< The entity began to wind up an attack.
    attack,   ///< The entity attacked.
    teleport, ///< Emitted twice: at the origin with `number` 0, and at the destination with 1.
    despawn,  ///< The entity was removed without being killed. `number` is its variant.
    deflect,  ///< The entity deflected a pellet.

    blast,          ///< An explosion with a radius of `number` units.
    stomp,          ///< `player` stomped a monster for `number` points.
    dodge,          ///< `player` began to roll toward `angle`.
    ghost,          ///< `player` raised a ghost.
    swap,           ///< `player` swapped with their ghost, and is at `position`.
    ghost_lost,     ///< `player`'s ghost was destroyed.
    pickup,         ///< `player` took the Item `number`.
    stunned,        ///< `player`'s upgrades were disabled by a stun.
    bought,         ///< `player` bought the Ware `number`.
    lull,           ///< The market opened.
    life_lost,      ///< `player`, or else the team, has `number` lives left.
    egg,            ///< A boss egg appeared.
    boss,           ///< `entity` of `entity_type` made its entrance.
    boss_down,      ///< A boss died.
    saved,          ///< The Clockwork saved the world.
    rewind,         ///< The Clockwork began to rewind to its save.
    companion_shot, ///< As `shot`, by the companion who follows `player`.
    bark,           ///< The companion speaks on the BarkTopic `number`.
    tree_bitten,    ///< A heart tree has `number` segments left.
    achievement,    ///< `player` earned the Achievement `number`.
    victory,
    scored, ///< `player` was paid `number` points for a kill. The server sends it in place of their `kill`.
    assist, ///< `player` hit a monster on their screen, but a teammate had killed it first.

    // Clients work these two out for themselves.
    tile_hit,     ///< A pellet flying at `angle` stopped in the Tile `number`.
    tile_changed, ///< The tile here was the Tile `number`. It may only have cracked.

    explosion,        ///< A keg or gas went off, with a radius of `number` units.
    fell,             ///< `entity` of `entity_type` was knocked into a gap. Its `kill` follows.
    bell,             ///< A bell was rung, and is heard for `number` units.
    cart_coming,      ///< A runaway cart is about to come down the road, heading at `angle`.
    slam,             ///< A chess piece landed, and hurt the monsters within `number` units.
    lightning,        ///< Lightning struck, with a radius of `number` units.
    arena,            ///< A boss cleared the terrain for `number` units around.
    elite,            ///< The elite `entity` of `entity_type` appeared.
    objective_step,   ///< A part of the objective was done here.
    objective_loss,   ///< A villager was lost here.
    objective_done,   ///< Each player was paid `number` coins.
    objective_failed, ///< The objective can no longer be done.
    keg_taken,        ///< `player` picked up or caught the keg.
    keg_thrown,       ///< `player` threw the keg toward `angle`.
    bargain,          ///< `player` accepted a shrine's Bargain `number`.
    road_taken,       ///< The team set out on the Road `number`.
    marked,           ///< `player`, from a cocoon, pointed out `entity` of `entity_type`.

    // Only in modes that have builds.
    skill,        ///< `player` used the Skill `number` toward `angle`, pointing `power` steps away.
    rallied,      ///< `player` was reloaded and hastened.
    shell_loaded, ///< `player` put a shell into a gun that loads one by one, and is not done.
    shell_burst,  ///< `player`'s mortar shell came down. Clients work this out for themselves.
    blocked,      ///< `player`'s shield stopped a shot here.
    thorns,       ///< `player`'s thorns struck, for `number` units around.
    stamp,        ///< `player`'s dodge crushed everything within `number` units.
    shatter,      ///< A slug of `player`'s spread ice for `number` units.
    thunder,      ///< `player`'s lightning struck, with a radius of `number` units.
    snapped,      ///< A snare of `player`'s closed, and holds everything within `number` units.
    relic_used,   ///< `player`'s Relic `number` acted here.
    relic_gained, ///< `player` gained the Relic `number`.
    upgraded,     ///< `player` chose a level of the Upgrade `number`, outside the market.
    evolved,      ///< `player` gained the evolution that is the Upgrade `number`.
    traded,       ///< `player`'s order of the OrderKind `number` was filled. A purchase is `bought` instead.
    level_up,     ///< The team reached level `number`.
    swarm,        ///< A swarm set out from here, heading at `angle`.
    count,
};

/// The subjects of the companion's spoken lines (barks).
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

/// A one-off occurrence. The simulation emits events; sound, particles and statistics consume them.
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
    /// The reach that was pointed at, in steps of `reach_step`. For a charged gun, the charge instead.
    std::uint8_t power = 0;
    // Each of these is set only if the shooter's build rewards it.
    bool first_shell = false;
    bool last_shell = false;
    bool spurred = false; ///< The first shot since a dodge.
    Score points = 0;     ///< Awarded for a kill. Only the server sets it: clients are sent `scored`.

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

} // namespace buckshot
