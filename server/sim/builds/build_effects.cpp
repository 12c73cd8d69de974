#include "server/sim/builds/build_effects.hpp"

#include "server/sim/builds/choices.hpp"
#include "server/sim/builds/hex.hpp"
#include "server/sim/builds/offers.hpp"
#include "server/sim/builds/perk_rules.hpp"
#include "server/sim/builds/placed_effects.hpp"
#include "server/sim/builds/relic_rules.hpp"
#include "server/sim/builds/skill_rules.hpp"

namespace buckshot::sim {
namespace {

void find_relics_in_chest(World& world, Events& events) {
    if (world.random.chance(chest_relic_chance)) {
        for (Player& player : world.players) {
            gain_random_relic(world, player, RelicKind::plain, events);
        }
    }
}

void update_player(const BuildContext& context, std::size_t first_event, std::size_t end_event) {
    for (std::size_t i = first_event; i < end_event; ++i) {
        const EventKind kind = context.events[i].kind;
        const bool own = context.events[i].player == context.player.id;
        if (kind == EventKind::hit || (!own && kind != EventKind::cocooned)) {
            continue;
        }
        const Event event = context.events[i]; // A copy, since the rules append to the list.
        if (kind == EventKind::skill) {
            apply_skill(context, event);
        } else if (kind == EventKind::pickup && static_cast<Item>(event.number) == Item::chest) {
            find_relics_in_chest(context.world, context.events);
        }
        apply_perks(context, event);
        apply_relics(context, event);
    }
    tick_shield(context);
    tick_perks(context);
    tick_relics(context);
}

} // namespace

void update_builds(World& world, Events& events, std::size_t first_event) {
    if (!def(world.settings.mode).has_builds || world.outcome != Outcome::running) {
        return;
    }
    const std::size_t end_event = events.size();
    for (Player& player : world.players) {
        if (player.alive()) {
            update_player({world, events, player, world.stats_of(player)}, first_event, end_event);
        }
    }
    update_placed_effects(world, events);
    update_hexed(world, events);
    open_choices(world);
    for (Player& player : world.players) {
        player.hp = std::min(player.hp, static_cast<float>(world.stats_of(player).perks.max_hp));
    }
}

} // namespace buckshot::sim
