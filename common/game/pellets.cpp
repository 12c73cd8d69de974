#include "common/game/pellets.hpp"

namespace buckshot {
namespace {

float range_for(Seconds life, const Loadout& loadout) {
    return life.count() * rules::pellet_speed * static_cast<float>(loadout.range_percent) / 100;
}

} // namespace

void tell_gun_actions(GunActions actions, const Body& body, PlayerId player, Tick tick, Events& events) {
    if (actions.finished_reload) {
        events.push_back({EventKind::reloaded, tick, body.position, player});
    }
    if (actions.began_reload) {
        events.push_back({EventKind::reload, tick, body.position, player});
    }
    if (actions.fired) {
        events.push_back({.kind = EventKind::shot,
                          .tick = tick,
                          .position = body.position,
                          .player = player,
                          .angle = body.aim,
                          .number = body.gun.shots});
    }
}

void scatter(const Event& shot, const Loadout& loadout, Seed seed, Ticks lag, std::vector<Pellet>& pellets) {
    Random random{mix(mix(seed, static_cast<std::uint32_t>(shot.player)), shot.number)};
    const float spread = static_cast<float>(loadout.spread_milliradians) / 1000;
    for (int i = 0; i < loadout.pellets; ++i) {
        // One pellet in each slice of the cone, so that no blast has a hole where it was aimed.
        const float across = (static_cast<float>(i) + random.unit()) / static_cast<float>(loadout.pellets);
        const Seconds life{random.between(shortest_pellet_life.count(), longest_pellet_life.count())};
        pellets.push_back({.position = shot.position + shot.angle.unit() * rules::muzzle_reach,
                           .swept_to = shot.position,
                           .direction = direction(shot.angle.radians() + (2 * across - 1) * spread),
                           .range = range_for(life, loadout),
                           .pierce = loadout.pierce,
                           .owner = shot.player,
                           .shot = shot.number,
                           .aim = shot.angle,
                           .lag = lag});
    }
}

float effective_range(const Loadout& loadout) {
    return rules::muzzle_reach + range_for((shortest_pellet_life + longest_pellet_life) / 2, loadout);
}

Event strike_event(EventKind kind, const Pellet& pellet, const Grid::Entry& target, MonsterKind species,
                   Tick tick) {
    return {kind, tick, target.position, pellet.owner, pellet.aim, target.id, species, pellet.shot};
}

} // namespace buckshot
