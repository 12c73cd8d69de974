#pragma once

#include "client/view/view.hpp"

namespace buckshot::audio {

inline constexpr PlayerId me{1};
inline constexpr PlayerId teammate{2};
inline constexpr Vec2 here = rules::world.centre();

/// Something that `player` did `east` units to the listener's right.
inline Event event_at(EventKind kind, PlayerId player, float east = 0) {
    return {.kind = kind, .position = here + Vec2{east, 0}, .player = player};
}

inline View view_of(Events events, int hp = rules::player_hp) {
    return {.run = 1,
            .self = me,
            .players = {{.id = me, .position = here, .hp = hp}},
            .events = std::move(events)};
}

/// A frame far worse than any horde's: 200 things happen close by, of the kinds that repeat.
/// A tenth of the hits and kills are the player's.
inline View uproar(Random& random) {
    constexpr std::array kinds{EventKind::shot,   EventKind::reload, EventKind::reloaded, EventKind::hit,
                               EventKind::kill,   EventKind::spawn,  EventKind::bite,     EventKind::warn,
                               EventKind::attack, EventKind::jump,   EventKind::vanish,   EventKind::glance,
                               EventKind::blast};
    Events events(200);
    for (Event& event : events) {
        event = event_at(kinds[random.below(kinds.size())], teammate, random.between(-400, 400));
        event.species = static_cast<MonsterKind>(random.below(monster_kinds.size()));
        const bool strikes = event.kind == EventKind::hit || event.kind == EventKind::kill;
        event.player = strikes && random.chance(0.1F) ? me : teammate;
    }
    return view_of(std::move(events));
}

} // namespace buckshot::audio
