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

/// An event whose number is `tile`, on a patch of `ground` under the listener.
inline View view_of_tile_event(EventKind kind, Tile tile, Tile ground) {
    static const Terrain meadow = [] {
        Terrain terrain;
        terrain.load({Layout::road, std::vector(tile_count, Tile::grass)}, 0);
        return terrain;
    }();
    View view = view_of({{.kind = kind, .position = here, .number = static_cast<std::uint32_t>(tile)}});
    view.terrain = meadow;
    if (ground == Tile::gas) { // Gas is known by the level as it was generated.
        view.terrain.load({Layout::mire, std::vector(tile_count, ground)}, 0);
    }
    view.terrain.set(TilePos::at(here), {ground}, 0);
    return view;
}

/// A campaign with one entity, a little to the listener's right.
inline View view_of_entity(EntityType type, Pose pose, std::uint8_t variant = 0) {
    View view = view_of({});
    view.mode = Mode::campaign;
    view.entities = {
        {.type = type, .position = here + Vec2{100, 0}, .appearance = {{.pose = pose}, variant}}};
    return view;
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
