// The campaign's phases: the arrival, then five acts of three waves and a boss, with a lull after each.

#include "common/game/modes/campaign_defs.hpp"
#include "common/game/modes/objectives.hpp"
#include "server/sim/builds/choices.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/entity_ref.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/modes/campaign/campaign_state.hpp"
#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/modes/campaign/difficulty.hpp"
#include "server/sim/modes/campaign/loot.hpp"
#include "server/sim/modes/campaign/market.hpp"
#include "server/sim/modes/campaign/roads.hpp"
#include "server/sim/modes/campaign/waves.hpp"
#include "server/sim/modes/mode_list.hpp"
#include "server/sim/objectives/objective_runner.hpp"
#include "server/sim/objectives/shrine.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "server/sim/systems/players.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

constexpr float lull_healing = 10;
constexpr int lull_coins = 6;
constexpr float speed_bonus_per_wave = 2.2F;
/// The monsters' damage about doubles over a run, as the team's upgrades grow.
constexpr float first_damage_scale = 1.06F;
constexpr float damage_scale_per_wave = 0.055F;
constexpr float damage_scale_per_loop = 0.1F;
/// Teammates rescue each other and split a boss's attention, so each hit does more damage to a team. Several
/// bosses at once can each chase someone, so they share this bonus.
constexpr float damage_scale_per_teammate = 0.6F;
/// Teammates' skills and relics help each other, so each act's boss has this much more HP than the player
/// count gives. The Hydra punishes a team's scattered fire already, and the Queen's summons split it.
constexpr std::array<float, act_count> boss_hp_scale_per_teammate{0.45F, 0.45F, 0, 0.45F, 0};
constexpr float max_player_count_scale = 3.25F;
constexpr float max_walking_speed = 185;
constexpr std::uint16_t large_hp = 8;
constexpr float knockback_per_pellet = 5;

constexpr Ticks stepping_out_time = to_ticks(700ms);
constexpr Ticks walking_in_time = to_ticks(2400ms);
/// How long the whole team stays down before a life revives it, and the radius of that revival's knockback.
constexpr Ticks revive_delay = to_ticks(1500ms);
constexpr float revive_knockback_radius = 260;
/// The pause after a boss dies, so that players can watch its death.
constexpr Ticks boss_death_pause = to_ticks(3500ms);
constexpr int first_shrine_wave = 2;

constexpr float egg_distance = 260;
/// An egg is at least this far from the world's edge, so that its boss has space to move.
constexpr float egg_margin = 450;
/// The wave whose boss leaves the gravity device, and the device's offset from the centre in a resumed run.
constexpr int device_wave = 2 * waves_per_act;
constexpr Vec2 device_offset{-220, -90};

struct Director {
    Waves waves;
    ObjectiveRunner objective;
    Ticks ticks_all_down = 0;
    Ticks ticks_since_boss_death = 0;

    bool operator==(const Director&) const = default;
};

Director& director_of(World& world) {
    return world.mode_state.as<Director>();
}

void update_difficulty(World& world) {
    const float progress = campaign_progress(world);
    const float teammates = std::min(world.player_count_scale(), max_player_count_scale) - 1;
    const auto bosses = static_cast<float>(std::max(count_of_class(world, EntityClass::boss), 1));
    const DifficultyScale& scale = difficulty_scales[world.settings.difficulty];
    const auto loop = static_cast<float>(campaign_of(world).loop);
    world.speed_bonus = speed_bonus_per_wave * progress + world.twists.speed_bonus;
    // In a loop, even the first boss meets a finished build.
    world.boss_hp_scale =
        scale.boss_hp_scale * world.twists.boss_hp_scale *
        (1 + boss_hp_scale_per_teammate.at(static_cast<std::size_t>(act_of(world.wave))) * teammates) *
        (1 + loop * static_cast<float>(act_count - act_of(world.wave)));
    world.damage_scale = scale.damage_scale * world.twists.damage_scale * (1 + damage_scale_per_loop * loop) *
                         (first_damage_scale + damage_scale_per_wave * progress) *
                         (1 + damage_scale_per_teammate * teammates / bosses);
}

void enter_phase(World& world, CampaignPhase phase, Ticks time) {
    campaign_of(world).phase = phase;
    campaign_of(world).ticks_left = time;
}

void spawn_egg(World& world, Events& events) {
    const Vec2 here =
        world.players.empty() ? tuning::world.centre() : world.predicted(world.players[0]).position;
    const Vec2 inward = here.x < tuning::world.centre().x ? Vec2{1, -0.3F} : Vec2{-1, -0.3F};
    const Vec2 position = tuning::world.expanded(-egg_margin).clamp(here + inward * egg_distance);
    enter_phase(world, CampaignPhase::egg, 0);
    spawn(world, EntityType::egg, position, Entrance::burrow, events);
}

/// Starts `world.wave`, which is either a boss's egg or an ordinary wave.
void open_wave(World& world, Events& events) {
    Director& director = director_of(world);
    director.ticks_since_boss_death = 0;
    campaign_of(world).objective.reset();
    if (is_boss_wave(world.wave)) {
        director.waves.respawn_survivors(world, events);
        spawn_egg(world, events);
    } else {
        enter_phase(world, CampaignPhase::wave, wave_time_of(world.seed, world.wave));
        director.waves.respawn_survivors(world, events);
        director.waves.begin(world);
    }
}

void reload_every_gun(World& world) {
    for (const Player& player : world.players) {
        refill(world.predicted(player).weapon, world.stats_of(player));
    }
}

void open_market(World& world) {
    enter_phase(world, CampaignPhase::lull, 0);
    world.base_stats.in_lull = true;
    reload_every_gun(world);
    if (is_boss_wave(world.wave)) {
        open_road_vote(world);
    }
    for (Player& player : world.players) {
        open_stall(world, player);
    }
}

void begin_lull(World& world, Events& events) {
    director_of(world).objective.end(world, events);
    director_of(world).waves.clear_for_lull(world, events);
    for (Player& player : world.players) {
        if (player.life_state() == LifeState::cocooned) {
            revive(world, player, tuning::freed_hp, events);
        }
        heal(player, world.twists.lull_heals ? lull_healing : 0);
    }
    share_coins(world, lull_coins);
    if (wave_with_loops(world) == companion_wave) {
        spawn_companion(world, events);
    }
    if (is_boss_wave(world.wave)) {
        owe_everyone_a_relic(world);
        open_choices(world);
    }
    open_market(world);
    emit_global(world, EventKind::lull, world.wave, events);
}

void tick_arrival(World& world, Events& events) {
    const Ticks walked = arrival_time - campaign_of(world).ticks_left - stepping_out_time;
    if (walked >= 0 && walked < walking_in_time) {
        for (const Player& player : world.players) {
            world.predicted(player).position.x += player_step;
        }
    }
    if (--campaign_of(world).ticks_left <= 0) {
        emit_global(world, EventKind::wave, world.wave, events);
        open_wave(world, events);
    }
}

void tick_wave(World& world, Events& events) {
    director_of(world).waves.update(world, events);
    if (time_in_wave(world) == objective_delay) {
        director_of(world).objective.begin(world, events);
        if (world.wave >= first_shrine_wave) {
            raise_shrine(world, static_cast<Bargain>(world.random.next_int(enum_count<Bargain>)), events);
        }
    }
    director_of(world).objective.update(world, events);
    update_dangers(world, events);
    if (--campaign_of(world).ticks_left <= 0) {
        begin_lull(world, events);
    }
}

/// Runs the lull's clock, which goes only while someone is done and waiting. Returns whether time is up.
bool tick_last_call(World& world) {
    Ticks& ticks_left = campaign_of(world).ticks_left;
    if (std::ranges::none_of(world.players, &Player::done_shopping)) {
        ticks_left = 0;
        return false;
    }
    ticks_left = (ticks_left == 0 ? last_call_time : ticks_left) - 1;
    return ticks_left == 0;
}

/// A new act has a new level. Within an act, only the kegs and the gas come back.
void prepare_level(World& world) {
    if (const Layout layout = layout_of_act(act_of(world.wave)); layout != world.terrain.level().layout) {
        load_level(world, layout);
    } else {
        restock_level(world);
    }
}

/// Nothing is sold on the tick that ends the lull, because a recovery point must be saved during the lull.
void tick_lull(World& world, Events& events) {
    if (tick_last_call(world) || all_have_shopped(world)) {
        close_market(world);
        close_road_vote(world, events);
        reload_every_gun(world);
        begin_next_wave(world, events);
        prepare_level(world);
        open_wave(world, events);
    } else {
        process_purchases(world, events);
    }
}

void tick_boss(World& world, Events& events) {
    if (count_of_class(world, EntityClass::boss) > 0 || world.match_state.rewind_left > 0) {
        return;
    }
    Director& director = director_of(world);
    if (director.ticks_since_boss_death++ == 0) {
        director.waves.clear_for_lull(world, events);
    }
    if (director.ticks_since_boss_death < boss_death_pause) {
        return;
    }
    if (world.wave < last_campaign_wave) {
        begin_lull(world, events);
    } else {
        world.outcome = Outcome::won;
        campaign_of(world).won_without_companion = companion_of(world) == CompanionState::dead;
        emit_global(world, EventKind::victory, world.wave, events);
    }
}

void revive_with_knockback(World& world, Player& player, Events& events) {
    const Vec2 here = world.predicted(player).position;
    revive(world, player, tuning::player_hp, events);
    player.protection_left = tuning::arrival_protection;
    for_each_entity(world, events, [here](EntityRef self) {
        const Vec2 away = self.position() - here;
        if (self.def().entity_class == EntityClass::monster && length(away) < revive_knockback_radius) {
            apply_knockback(self, normalized(away) * revive_knockback_radius);
        }
    });
}

void revive_team(World& world, Events& events) {
    director_of(world).ticks_all_down = 0;
    for (Player& player : world.players) {
        revive_with_knockback(world, player, events);
    }
}

void spend_life(World& world, Events& events) {
    Ticks& ticks_all_down = director_of(world).ticks_all_down;
    if (ticks_all_down++ == 0) {
        emit_global(world, EventKind::life_lost, --campaign_of(world).lives, events);
    }
    if (campaign_of(world).lives == 0) {
        lose_run(world, DefeatReason::no_lives, events);
    } else if (ticks_all_down >= revive_delay) {
        revive_team(world, events);
    }
}

void update_campaign(World& world, Events& events) {
    CampaignState& campaign = campaign_of(world);
    if (director_of(world).ticks_all_down > 0) {
        revive_team(world, events); // Somebody has joined since the life was spent.
    }
    update_difficulty(world);
    update_elites(world, events);
    if (campaign.phase != CampaignPhase::lull) {
        campaign.combo_left = std::max(campaign.combo_left - 1, 0);
        update_storm(world, events);
    }
    switch (campaign.phase) {
    case CampaignPhase::arrival: tick_arrival(world, events); break;
    case CampaignPhase::wave: tick_wave(world, events); break;
    case CampaignPhase::lull: tick_lull(world, events); break;
    case CampaignPhase::boss: tick_boss(world, events); break;
    default: break; // An egg hatches by itself.
    }
}

void resume_campaign(World& world, const Checkpoint& point, Events& events) {
    world.wave = point.wave;
    campaign_of(world).loop = point.loop;
    world.score = point.score;
    campaign_of(world).lives = point.lives;
    campaign_of(world).combo_left = point.combo_left;
    world.coins_found = point.coins_found;
    world.objectives = point.objectives;
    load_level(world, layout_of_act(act_of(world.wave)));
    for (const auto& [index, cell] : point.terrain) {
        world.terrain.set(TilePos::of(index), cell, world.tick);
    }
    if (point.road) {
        enter_road(world, *point.road);
    }
    const int waves_won = point.in_lull ? point.wave : point.wave - 1;
    if (waves_won >= device_wave && waves_won < device_wave + waves_per_act) {
        spawn(world, EntityType::gravity_device, tuning::world.centre() + device_offset, Entrance::preplaced,
              events);
    }
    if (point.companion == CompanionState::alive) {
        spawn_companion(world, events);
    }
}

void begin_campaign(World& world, Events& events) {
    world.match_state.mode = CampaignState{.lives = MatchState::max_lives - world.twists.lives_lost};
    world.wave = std::min(world.wave, last_campaign_wave);
    world.coins_found = coins_before(world.wave);
    if (world.settings.resume) {
        resume_campaign(world, *world.settings.resume, events);
    } else {
        prepare_level(world);
        if (world.wave > companion_wave) {
            spawn_companion(world, events);
        }
    }
    for (Player& player : world.players) {
        grant_late_join_upgrades(world, player);
    }
    update_difficulty(world);
    if (world.settings.resume && world.settings.resume->in_lull) {
        open_market(world);
    } else if (wave_with_loops(world) > 1) {
        open_wave(world, events);
    } else {
        enter_phase(world, CampaignPhase::arrival, arrival_time);
        for (const Player& player : world.players) {
            world.predicted(player).position += tuning::carriage_position - tuning::world.centre();
        }
    }
}

/// The team keeps its builds, coins and score.
void begin_next_loop(World& world, Events& events) {
    CampaignState& campaign = campaign_of(world);
    leave_road(world);
    campaign = {.lives = MatchState::max_lives - world.twists.lives_lost,
                .loop = std::min(campaign.loop + 1, max_loop)};
    director_of(world) = {};
    world.objectives.clear();
    world.wave = 0;
    begin_next_wave(world, events);
    prepare_level(world);
    for (Player& player : world.players) {
        if (player.life_state() == LifeState::cocooned) {
            revive(world, player, tuning::freed_hp, events);
        }
        heal(player, tuning::player_hp);
    }
    owe_everyone_a_relic(world);
    update_difficulty(world);
    open_wave(world, events);
}

/// One for each boss that has been beaten.
int campaign_relics_missed(const World& world) {
    const bool after_boss = campaign_of(world).phase == CampaignPhase::lull && is_boss_wave(world.wave);
    return (wave_with_loops(world) - 1) / waves_per_act + (after_boss ? 1 : 0);
}

void on_campaign_player_join(World& world, Player& player) {
    grant_late_join_upgrades(world, player);
    if (world.match_state.phase() == CampaignPhase::lull) {
        open_stall(world, player);
    }
}

/// Fast spiders grow commoner as the run goes on, and slow ones rarer.
void on_campaign_spawn(EntityRef self) {
    if (behaviours()[self.type()].has_speed_tier) {
        const float fraction = campaign_progress(self.world) / last_campaign_wave;
        const float roll = self.world.random.range(0, 0.7F) + 0.3F * fraction;
        const SpeedTier slower = roll < 0.3F ? SpeedTier::green : SpeedTier::blue;
        self.speed_tier() = roll > 0.62F ? SpeedTier::red : slower;
    }
    if (self.type() == EntityType::large) {
        self.hp() = large_hp;
    }
}

} // namespace

constexpr GameMode campaign_mode{
    .begin = begin_campaign,
    .update = update_campaign,
    .base_stats =
        [](int) { return PlayerStats{.dodge_cooldown = tuning::dodge_cooldown, .has_skill = true}; },
    .on_player_join = on_campaign_player_join,
    .relics_missed = campaign_relics_missed,
    .go_on = begin_next_loop,
    .on_spawn = on_campaign_spawn,
    .on_kill = drop_loot,
    .on_all_down = spend_life,
    .top_speed = max_walking_speed,
    .knockback = knockback_per_pellet,
};

} // namespace buckshot::sim
