#pragma once

#include "common/game/monster_kinds.hpp"
#include "common/game/rules.hpp"
#include "common/math/angle.hpp"

#include <vector>

namespace buckshot {

/// Every event has a `position`. The comments name the other fields that each kind fills in.
enum class EventKind : std::uint8_t {
    shot,     ///< `player` fired their `number`th shot at `angle`, from where they stood.
    reload,   ///< `player` began to reload.
    reloaded, ///< `player` finished.
    hit,      ///< `player`'s `number`th shot, flying at `angle`, hit `monster` of `species`.
    kill,     ///< As `hit`, which it follows.
    spawn,    ///< `monster` of `species` began to burrow up.
    bite,     ///< `player` is being bitten, from `angle`. Repeats four times a second.
    cocooned, ///< `player` went down.
    freed,    ///< `player` got up.
    arrived,  ///< `player` joined a run in progress.
    wave,     ///< Wave `number` began.
    game_over,
    marker, ///< `player` says "look here".
    count,
};

/// Something that happened. The simulation tells; sound, particles and statistics listen.
struct Event {
    EventKind kind = EventKind::shot;
    Tick tick = 0;
    Vec2 position;
    PlayerId player = PlayerId::none;
    Angle angle;
    MonsterId monster = 0;
    MonsterKind species = MonsterKind::spider;
    std::uint32_t number = 0;

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

} // namespace buckshot
