#include "common/game/player/pellets.hpp"

namespace buckshot {
namespace {

float range_for(Seconds life, const Loadout& loadout) {
    return life.count() * rules::pellet_speed * static_cast<float>(loadout.range_percent) / 100;
}

Payload payload_of(const Loadout& loadout) {
    const auto level = [](int count) { return static_cast<std::uint8_t>(count); };
    return {false,
            level(loadout.deflections),
            level(loadout.ricochets),
            level(loadout.fire),
            level(loadout.frost),
            level(loadout.blast),
            level(loadout.kick),
            level(loadout.leech)};
}

} // namespace

void tell_actions(const Actions& actions, const Body& body, PlayerId player, Tick tick, Events& events) {
    const auto tell_if = [&](bool happened, EventKind kind, Angle angle = {}) {
        if (happened) {
            events.push_back({kind, tick, body.position, player, angle});
        }
    };
    tell_if(actions.dodged, EventKind::dodge, body.gear.heading);
    tell_if(actions.raised_ghost, EventKind::ghost);
    tell_if(actions.swapped, EventKind::swap);
    tell_if(actions.finished_reload, EventKind::reloaded);
    tell_if(actions.began_reload, EventKind::reload);
    if (actions.fired > 0) {
        events.push_back({.kind = EventKind::shot,
                          .tick = tick,
                          .position = body.position,
                          .player = player,
                          .angle = body.aim,
                          .number = body.gun.shots,
                          .shells = static_cast<std::uint8_t>(actions.fired),
                          .choke = static_cast<std::uint8_t>(actions.choke)});
    }
}

float spread_of(const Loadout& loadout, int choke) {
    const float usual = static_cast<float>(loadout.spread_milliradians) / 1000;
    if (choke == 0 || !loadout.choke) {
        return usual;
    }
    // From almost a line to a half circle, in steps that grow.
    const float share = static_cast<float>(choke) / usual_choke;
    return usual * share * (0.44F + 0.56F * share);
}

void scatter(const Event& shot, const Loadout& loadout, Seed seed, Ticks lag, std::vector<Pellet>& pellets) {
    Random random{mix(mix(seed, static_cast<std::uint32_t>(shot.player)), shot.number)};
    const float spread = spread_of(loadout, shot.choke);
    const int count = loadout.pellets * shot.shells;
    const int slugs = loadout.slugs * shot.shells;
    Payload payload = payload_of(loadout);
    for (int i = 0; i < count; ++i) {
        // One pellet in each slice of the cone, so that no blast has a hole where it was aimed.
        const float across = (static_cast<float>(i) + random.unit()) / static_cast<float>(count);
        const Seconds life{random.between(shortest_pellet_life.count(), longest_pellet_life.count())};
        const int from_first_slug = i - (count - slugs) / 2;
        payload.slug = from_first_slug >= 0 && from_first_slug < slugs;
        pellets.push_back({.position = shot.position + shot.angle.unit() * rules::muzzle_reach,
                           .swept_to = shot.position,
                           .direction = direction(shot.angle.radians() + (2 * across - 1) * spread),
                           .range = range_for(payload.slug ? longest_pellet_life : life, loadout),
                           .pierce = loadout.pierce,
                           .owner = shot.player,
                           .shot = shot.kind == EventKind::shot ? shot.number : 0,
                           .aim = shot.angle,
                           .lag = lag,
                           .payload = payload,
                           .whim = mix(~random.seed, random.drawn)});
    }
}

void bend(Pellet& pellet, const Surroundings& surroundings) {
    // A pellet is gone too soon to be moved by much, so it is turned by more.
    constexpr float lightness = 0.8F / rules::pellet_speed;
    if (const Vec2 pull = surroundings.pull_at(pellet.position); pull != Vec2{}) {
        pellet.direction = normalized(pellet.direction + pull * lightness);
    }
}

void leave_body(Pellet& pellet, const Grid::Entry& body, std::optional<Vec2> next) {
    constexpr float widest_veer = 0.9F;
    constexpr float second_wind = 90;
    if (next) {
        --pellet.payload.ricochets;
        pellet.direction = normalized(*next - body.position);
        pellet.range = std::max(pellet.range, pellet.flown + distance(*next, body.position) + pellet_step);
    } else if (pellet.payload.deflections > 0) {
        --pellet.payload.deflections;
        const Vec2 veer = direction(Random{pellet.whim, body.id}.between(-widest_veer, widest_veer));
        pellet.direction = pellet.direction * veer.x + perpendicular(pellet.direction) * veer.y;
        pellet.range = std::max(pellet.range, pellet.flown + second_wind);
    } else {
        pellet.flown = pellet.range;
        return;
    }
    pellet.left_body = body.id;
    pellet.position = pellet.swept_to = body.position;
}

float effective_range(const Loadout& loadout) {
    return rules::muzzle_reach + range_for((shortest_pellet_life + longest_pellet_life) / 2, loadout);
}

Event strike_event(EventKind kind, const Pellet& pellet, const Grid::Entry& target, MonsterKind species,
                   Tick tick) {
    return {kind, tick, target.position, pellet.owner, pellet.aim, target.id, species, pellet.shot};
}

} // namespace buckshot
