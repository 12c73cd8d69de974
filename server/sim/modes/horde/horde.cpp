// Horde's night: a growing crowd, with elites, swarms and broodmothers on a clock, until the dawn.

#include "server/sim/builds/choices.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/modes/horde/crowd.hpp"
#include "server/sim/modes/horde/experience.hpp"
#include "server/sim/modes/horde/swarm.hpp"
#include "server/sim/modes/mode_list.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

constexpr WaveClock horde_waves{to_ticks(30s)};
constexpr Ticks broodmother_interval = to_ticks(5min);
constexpr Ticks horde_elite_interval = to_ticks(1min);
constexpr Ticks first_horde_elite = to_ticks(45s);
constexpr Ticks swarm_interval = to_ticks(40s);
constexpr Ticks first_swarm = to_ticks(70s);
constexpr Ticks berry_interval = to_ticks(20s);
/// The crowd keeps up with a growing build by biting harder and having more HP.
constexpr float spider_hp_per_wave = 0.5F;
constexpr float large_hp_per_wave = 2.5F;
constexpr float night_damage_per_wave = 0.1F;
constexpr float arrival_distance = spawn_clearance + 40;

struct Night {
    Experience experience;
    int broodmothers_beaten = 0;       ///< Includes those before the first wave of a run that starts late.
    Ticks next_berry = berry_interval; ///< By the mode's clock. The first kill after it drops one.

    bool operator==(const Night&) const = default;
};

bool is_due(const World& world, Ticks first, Ticks interval) {
    return world.state.elapsed >= first && (world.state.elapsed - first) % interval == 0;
}

Vec2 arrival_position(World& world) {
    return find_spawn_position(world, [&world] {
        const Vec2 centre = world.predicted(random_player(world)).position;
        return centre + direction(world.random.range(0, tau)) * arrival_distance;
    });
}

void send_broodmother(World& world, Events& events) {
    if (!world.players.empty() &&
        count_of_type(world, EntityType::broodmother) < static_cast<int>(MatchState::max_bosses)) {
        const int nth = world.state.elapsed / broodmother_interval;
        world.boss_hp_scale = static_cast<float>(nth * nth);
        spawn(world, EntityType::broodmother, arrival_position(world), Entrance::instant, events);
    }
}

/// The light burns every spider away.
void break_dawn(World& world, Events& events) {
    horde_of(world).dawned = true;
    world.outcome = Outcome::won;
    for_each_entity(world, events, [](EntityRef self) {
        if (self.def().hostile) {
            self.despawn();
        }
    });
    emit_global(world, EventKind::victory, world.wave, events);
}

void update_night(World& world, Events& events) {
    if (world.players.empty()) {
        return;
    }
    const auto waves = static_cast<float>(world.wave - 1);
    world.damage_scale = 1 + night_damage_per_wave * waves;
    update_elites(world, events);
    if (is_due(world, first_horde_elite, horde_elite_interval)) {
        spawn_elite(world, arrival_position(world), events);
    }
    if (is_due(world, first_swarm, swarm_interval)) {
        send_swarm(world, random_player(world), events);
    }
    if (is_due(world, broodmother_interval, broodmother_interval)) {
        send_broodmother(world, events);
    }
}

void begin_horde(World& world, Events& events) {
    load_level(world, Layout::horde);
    horde_waves.start(world);
    const bool has_dawn = world.settings.population == 0;
    world.match_state.mode = HordeState{.level = has_dawn ? usual_level(world.wave) : 1,
                                        .seconds = world.state.elapsed / ticks_per_second,
                                        .has_dawn = has_dawn,
                                        .dawned = has_dawn && world.state.elapsed >= HordeState::dawn_time};
    world.mode_state.as<Night>().broodmothers_beaten =
        has_dawn ? world.state.elapsed / broodmother_interval : 0;
    for (Player& player : world.players) {
        grant_missed_levels(world, player);
        player.rewards.upgrades_owed = 0;
    }
    place_crowd(world, events);
}

void update_horde(World& world, Events& events) {
    HordeState& horde = horde_of(world);
    horde.seconds = world.state.elapsed / ticks_per_second;
    if (horde.has_dawn && world.state.elapsed == HordeState::dawn_time) {
        break_dawn(world, events);
        return;
    }
    const int wave = world.wave;
    horde_waves.update(world, events);
    if (world.wave != wave) {
        restock_level(world);
    }
    if (horde.has_dawn) {
        update_night(world, events);
    }
    refill_crowd(world, events);
}

void toughen(EntityRef self) {
    const bool is_large = self.type() == EntityType::large;
    if (horde_of(self.world).has_dawn && (is_large || self.type() == EntityType::spider)) {
        const float per_wave = is_large ? large_hp_per_wave : spider_hp_per_wave;
        self.hp() += static_cast<std::uint16_t>(per_wave * static_cast<float>(self.world.wave - 1));
    }
}

void on_horde_kill(EntityRef corpse, Player* /*killer*/) {
    World& world = corpse.world;
    if (!horde_of(world).has_dawn) {
        return;
    }
    auto& night = world.mode_state.as<Night>();
    night.experience.add_kill(corpse);
    on_elite_death(corpse);
    if (corpse.type() == EntityType::broodmother) {
        ++night.broodmothers_beaten;
        owe_everyone_a_relic(world);
    }
    if (world.state.elapsed >= night.next_berry) {
        night.next_berry = world.state.elapsed + berry_interval;
        drop_item(world, Item::berry, corpse.position(), corpse.events);
    }
}

/// A run that has seen the dawn stays won.
void end_horde(World& world, Events& events) {
    lose_run(world, DefeatReason::all_down, events);
    const bool began_by_night =
        (world.settings.first_wave - 1) * horde_waves.wave_time < HordeState::dawn_time;
    world.outcome = horde_of(world).dawned && began_by_night ? Outcome::won : Outcome::lost;
}

PlayerStats stats_for_wave(int wave) {
    const int growth = std::min(wave, last_upgrade_wave) - 1;
    return {.reload_time = to_ticks(550ms),
            .pellets = 12 + growth / 2,
            .spread_milliradians = 420 + 4 * growth,
            .range_percent = 105 + growth,
            .pierce = 2 + growth / 8,
            .dodge_cooldown = tuning::dodge_cooldown,
            .has_skill = true};
}

} // namespace

constexpr GameMode horde_mode{
    .begin = begin_horde,
    .update = update_horde,
    .base_stats = stats_for_wave,
    .on_player_join = grant_missed_levels,
    .relics_missed = [](const World& world) { return world.mode_state.get<Night>().broodmothers_beaten; },
    .go_on = send_broodmother,
    .on_spawn = toughen,
    .on_kill = on_horde_kill,
    .on_all_down = end_horde,
    // In a crowd, ten decisions a second look the same as twenty.
    .steering_pace = {.ticks_per_round = 2, .response = 0.62F},
    .max_damage_per_second = 40,
    .leech_interval = to_ticks(330ms),
};

} // namespace buckshot::sim
