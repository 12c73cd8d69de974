// The campaign's course: the arrival, then five acts of three waves and a boss, with a lull after each.

#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/modes/campaign/difficulty.hpp"
#include "server/sim/modes/campaign/loot.hpp"
#include "server/sim/modes/campaign/market.hpp"
#include "server/sim/modes/campaign/waves.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "server/sim/systems/players.hpp"

namespace buckshot::sim {
namespace {

constexpr float lull_healing = 10;
constexpr int lull_coins = 6;
constexpr float haste_per_wave = 2.2F;
constexpr float ferocity_per_wave = 0.02F;
/// A team frees its fallen, and shares out a boss's attention, so each blow counts for more.
constexpr float ferocity_per_crew = 0.32F;
constexpr float fiercest_crew = 3.25F;
constexpr float walkers_top_speed = 185;
constexpr std::uint16_t large_hp = 8;
constexpr float knockback_per_pellet = 5;

constexpr Ticks stepping_out_time = to_ticks(700ms);
constexpr Ticks walking_in_time = to_ticks(2400ms);
/// How long everyone lies before a life gets them up, and how far that throws the monsters.
constexpr Ticks lying_time = to_ticks(1500ms);
constexpr float rising_reach = 260;
/// How long a boss's death may be watched.
constexpr Ticks triumph_time = to_ticks(3500ms);
constexpr float egg_distance = 260;
/// An egg lies this far from the world's edge, so that its boss has room.
constexpr float egg_margin = 450;
/// The wave whose boss leaves the device, and where a resumed run has that, from its players.
constexpr int device_wave = 2 * waves_per_act;
constexpr Vec2 device_offset{-220, -90};

struct Director {
    Waves waves;
    Ticks lain = 0;
    Ticks since_triumph = 0;

    bool operator==(const Director&) const = default;
};

Director& director_of(World& world) {
    return world.mode.as<Director>();
}

void harden(World& world) {
    const float progress = campaign_progress(world);
    const float teammates = std::min(world.crew(), fiercest_crew) - 1;
    world.haste = haste_per_wave * progress;
    world.ferocity = challenges[world.settings.difficulty].ferocity * (1 + ferocity_per_wave * progress) *
                     (1 + ferocity_per_crew * teammates);
}

void enter_stage(World& world, Stage stage, Ticks time) {
    world.situation.stage = stage;
    world.situation.ticks_left = time;
}

void lay_egg(World& world, Events& events) {
    const Vec2 here = world.players.empty() ? rules::world.centre() : world.body(world.players[0]).position;
    const Vec2 inward = here.x < rules::world.centre().x ? Vec2{1, -0.3F} : Vec2{-1, -0.3F};
    const Vec2 place = rules::world.grown(-egg_margin).clamp(here + inward * egg_distance);
    enter_stage(world, Stage::egg, 0);
    spawn_monster(world, MonsterKind::egg, place, events);
}

/// Opens the run's present wave.
void open_wave(World& world, Events& events) {
    Director& director = director_of(world);
    director.since_triumph = 0;
    if (is_boss_wave(world.wave)) {
        director.waves.wake(world, events);
        lay_egg(world, events);
    } else {
        enter_stage(world, Stage::wave, campaign_wave_time);
        director.waves.wake(world, events);
        director.waves.begin(world);
    }
}

void open_market(World& world) {
    enter_stage(world, Stage::lull, lull_time);
    for (Player& player : world.players) {
        open_stall(world, player);
    }
}

void begin_lull(World& world, Events& events) {
    director_of(world).waves.send_to_ground(world, events);
    for (Player& player : world.players) {
        if (player.stance() == Stance::cocooned) {
            get_up(world, player, rules::freed_hp, events);
        }
        heal(player, lull_healing);
    }
    share_coins(world, lull_coins);
    if (world.wave == companion_wave) {
        bring_companion(world, events);
    }
    open_market(world);
    tell_team(world, EventKind::lull, world.wave, events);
}

void play_arrival(World& world, Events& events) {
    const Ticks walked = arrival_time - world.situation.ticks_left - stepping_out_time;
    if (walked >= 0 && walked < walking_in_time) {
        for (const Player& player : world.players) {
            world.body(player).position.x += player_step;
        }
    }
    if (--world.situation.ticks_left <= 0) {
        tell_team(world, EventKind::wave, world.wave, events);
        open_wave(world, events);
    }
}

void play_wave(World& world, Events& events) {
    director_of(world).waves.advance(world, events);
    if (--world.situation.ticks_left <= 0) {
        begin_lull(world, events);
    }
}

/// Nothing is sold in the tick that closes it, since a recovery point must find the run still in its lull.
void play_lull(World& world, Events& events) {
    if (--world.situation.ticks_left <= 0 || all_have_shopped(world)) {
        close_market(world);
        begin_next_wave(world, events);
        open_wave(world, events);
    } else {
        serve_customers(world, events);
    }
}

void play_boss(World& world, Events& events) {
    if (count_of_role(world, Role::boss) > 0 || world.situation.rewind_left > 0) {
        return;
    }
    Director& director = director_of(world);
    if (director.since_triumph++ == 0) {
        director.waves.send_to_ground(world, events);
    }
    if (director.since_triumph < triumph_time) {
        return;
    }
    if (world.wave < last_campaign_wave) {
        begin_lull(world, events);
    } else {
        world.outcome = Outcome::won;
        world.situation.won_without_companion = companion_of(world) == Companion::dead;
        tell_team(world, EventKind::victory, world.wave, events);
    }
}

void rise(World& world, Player& player, Events& events) {
    const Vec2 here = world.body(player).position;
    get_up(world, player, rules::player_hp, events);
    player.shield_left = rules::arrival_protection;
    for_each_monster(world, events, [here](Self self) {
        const Vec2 away = self.position() - here;
        if (self.traits().role == Role::monster && length(away) < rising_reach) {
            knock(self, normalized(away) * rising_reach);
        }
    });
}

void raise_team(World& world, Events& events) {
    director_of(world).lain = 0;
    for (Player& player : world.players) {
        rise(world, player, events);
    }
}

void spend_life(World& world, Events& events) {
    Ticks& lain = director_of(world).lain;
    if (lain++ == 0) {
        tell_team(world, EventKind::life_lost, --world.situation.lives, events);
    }
    if (world.situation.lives == 0) {
        lose_run(world, Downfall::no_lives, events);
    } else if (lain >= lying_time) {
        raise_team(world, events);
    }
}

void advance_campaign(World& world, Events& events) {
    Situation& situation = world.situation;
    if (director_of(world).lain > 0) {
        raise_team(world, events); // Somebody has joined since the life was spent.
    }
    harden(world);
    if (situation.stage != Stage::lull) {
        situation.combo_left = std::max(situation.combo_left - 1, 0);
    }
    switch (situation.stage) {
    case Stage::arrival: play_arrival(world, events); break;
    case Stage::wave: play_wave(world, events); break;
    case Stage::lull: play_lull(world, events); break;
    case Stage::boss: play_boss(world, events); break;
    default: break; // An egg hatches by itself.
    }
}

void resume_campaign(World& world, const RecoveryPoint& point, Events& events) {
    world.wave = point.wave;
    world.score = point.score;
    world.situation.lives = point.lives;
    world.situation.combo_left = point.combo_left;
    world.coins_found = point.coins_found;
    if (point.wave >= device_wave && point.wave < device_wave + waves_per_act) {
        place_monster(world, MonsterKind::device, rules::world.centre() + device_offset);
    }
    if (point.companion == Companion::alive) {
        bring_companion(world, events);
    }
}

void begin_campaign(World& world) {
    Events untold;
    world.toughness = challenges[world.settings.difficulty].toughness;
    world.situation.lives = Situation::max_lives;
    world.wave = std::min(world.wave, last_campaign_wave);
    world.coins_found = coins_before(world.wave);
    if (world.settings.resume) {
        resume_campaign(world, *world.settings.resume, untold);
    } else if (world.wave > companion_wave) {
        bring_companion(world, untold);
    }
    for (Player& player : world.players) {
        catch_up(world, player);
    }
    harden(world);
    if (world.settings.resume) {
        open_market(world);
    } else if (world.wave > 1) {
        open_wave(world, untold);
    } else {
        enter_stage(world, Stage::arrival, arrival_time);
        for (const Player& player : world.players) {
            world.body(player).position += rules::carriage_place - rules::world.centre();
        }
    }
}

void welcome_hunter(World& world, Player& player) {
    catch_up(world, player);
    if (world.situation.stage == Stage::lull) {
        open_stall(world, player);
    }
}

/// Fast spiders grow commoner as the run goes on, and slow ones rarer.
void prepare_monster(Self self) {
    if (behaviours()[self.kind()].marked) {
        const float share = campaign_progress(self.world) / last_campaign_wave;
        const float draw = self.world.random.between(0, 0.7F) + 0.3F * share;
        const Marking slower = draw < 0.3F ? Marking::green : Marking::blue;
        self.guise().variant = static_cast<std::uint8_t>(draw > 0.62F ? Marking::red : slower);
    }
    if (self.kind() == MonsterKind::large) {
        self.hp() = large_hp;
    }
}

} // namespace

constexpr ModeRules campaign_rules{
    .begin = begin_campaign,
    .advance = advance_campaign,
    .loadout = [](int) { return Loadout{.dodge_cooldown = rules::dodge_cooldown}; },
    .welcome = welcome_hunter,
    .prepare = prepare_monster,
    .killed = drop_loot,
    .all_down = spend_life,
    .top_speed = walkers_top_speed,
    .knockback = knockback_per_pellet,
};

} // namespace buckshot::sim
