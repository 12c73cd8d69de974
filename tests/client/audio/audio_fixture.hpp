#pragma once

#include "client/view/view.hpp"

namespace buckshot::audio {

inline constexpr PlayerId me{1};
inline constexpr PlayerId teammate{2};
inline constexpr Vec2 here = tuning::world.centre();

/// An event caused by `player`, `east` units to the listener's right.
inline Event event_at(EventKind kind, PlayerId player, float east = 0) {
    return {.kind = kind, .position = here + Vec2{east, 0}, .player = player};
}

inline View view_of(Events events, int hp = tuning::player_hp) {
    return {.run = 1,
            .local_players = {{.id = me}},
            .players = {{.id = me, .position = here, .hp = hp}},
            .events = std::move(events)};
}

/// Four local players, one near each corner of the world. Players 1 and 3 are in the west.
inline View four_corners_view() {
    View view{.run = 1};
    for (const Vec2 position : {Vec2{100, 100}, {2100, 100}, {100, 2100}, {2100, 2100}}) {
        const LocalIndex index = view.players.size();
        view.local_players.push_back({.id = static_cast<PlayerId>(index + 1), .index = index});
        view.players.push_back({.id = view.local_players.back().id, .position = position});
    }
    return view;
}

/// A frame far busier than any real horde: 200 nearby events, of the kinds that occur often.
/// A tenth of the hits and kills are the player's.
inline View many_events(Random& random) {
    constexpr std::array kinds{EventKind::shot,        EventKind::reload,  EventKind::reloaded,
                               EventKind::hit,         EventKind::kill,    EventKind::spawn,
                               EventKind::player_hurt, EventKind::windup,  EventKind::attack,
                               EventKind::teleport,    EventKind::despawn, EventKind::deflect,
                               EventKind::blast};
    Events events(200);
    for (Event& event : events) {
        const float east = random.range(-400, 400);
        event = event_at(kinds[random.next_int(kinds.size())], teammate, east);
        event.entity_type = static_cast<EntityType>(random.next_int(entity_defs.size()));
        const bool is_hit_or_kill = event.kind == EventKind::hit || event.kind == EventKind::kill;
        event.player = is_hit_or_kill && random.chance(0.1F) ? me : teammate;
    }
    return view_of(std::move(events));
}

} // namespace buckshot::audio
