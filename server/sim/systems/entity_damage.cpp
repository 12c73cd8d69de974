#include "server/sim/systems/entity_damage.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks burn_time = to_ticks(3s);
constexpr Ticks burn_interval = to_ticks(500ms);
constexpr Ticks chill_per_level = to_ticks(1200ms);
constexpr float kick_per_level = 12;
constexpr float base_blast_reach = 45;
constexpr float blast_reach_per_level = 18;
constexpr int blast_damage_per_level = 2;
constexpr float leech_per_level = 0.15F;

/// Nothing can once the run is over, so that its score is final.
bool can_be_hurt(Self target) {
    return target.world.outcome == Outcome::running && target.alive() && target.traits().hurtable &&
           !target.guise().has(Mark::guarded);
}

/// HP is whole, so a fraction of a point is taken that share of the time.
int damage_taken(Self target, const Blow& blow) {
    const float share = share_of_damage(target.world, target.kind());
    return share == 1
               ? blow.damage
               : static_cast<int>(static_cast<float>(blow.damage) * share + target.world.random.unit());
}

Event blow_event(EventKind kind, Self target, const Blow& blow) {
    const Pellet* const pellet = blow.pellet;
    // A hit that names its shot is one that the shooter has predicted.
    const std::uint32_t indirect_shot = kind == EventKind::kill ? blow.shot : 0;
    return {kind,
            target.world.tick,
            target.position(),
            blow.by,
            pellet != nullptr ? pellet->aim : Angle{},
            target.id(),
            target.kind(),
            pellet != nullptr ? pellet->shot : indirect_shot};
}

void afflict(Self target, const Pellet& pellet) {
    const Payload& payload = pellet.payload;
    if (payload.fire > 0) {
        Ailment& ailment = target.world.scene.ailments[target.id()];
        // Keeps the beat of a fire that is burning already.
        ailment.burn_left = burn_time + ailment.burn_left % burn_interval;
        ailment.burn_damage = payload.fire;
        ailment.burner = pellet.owner;
    }
    if (payload.frost > 0 && target.traits().role == Role::monster) {
        target.world.scene.ailments[target.id()].chill_left = chill_per_level * payload.frost;
    }
    const float kick = kick_per_level * payload.kick + rules_of(target.world).knockback;
    if (kick > 0) {
        knock(target, pellet.direction * kick * static_cast<float>(payload.damage()));
    }
}

void burst(Self corpse, const Pellet& pellet) {
    const float reach = base_blast_reach + blast_reach_per_level * pellet.payload.blast;
    const Vec2 centre = corpse.position();
    corpse.tell(EventKind::blast, static_cast<std::uint32_t>(reach));
    World& world = corpse.world;
    world.grid_at(world.tick).for_each_near(Box{centre, centre}.grown(reach), [&](const Grid::Entry& entry) {
        const auto victim = corpse.other(entry.id);
        if (victim && distance(entry.position, centre) < reach + entry.radius) {
            wound(*victim, {.damage = blast_damage_per_level * pellet.payload.blast,
                            .by = pellet.owner,
                            .shot = pellet.shot});
        }
    });
}

Strike strike(Self target, const Pellet& pellet) {
    if (target.guise().stops(pellet.direction)) {
        return Strike::glanced;
    }
    if (!wound(target, {pellet.payload.damage(), pellet.owner, &pellet})) {
        afflict(target, pellet);
        return Strike::wounded;
    }
    if (pellet.payload.blast > 0) {
        burst(target, pellet);
    }
    if (Player* const shooter = target.world.find(pellet.owner);
        shooter != nullptr && pellet.payload.leech > 0) {
        heal(*shooter, leech_per_level * pellet.payload.leech);
    }
    return Strike::killed;
}

} // namespace

Score gain_score(World& world, PlayerId by, Score points) {
    points *= world.situation.combo_left > 0 ? 2 : 1;
    world.score = static_cast<Score>(std::min<std::int64_t>(std::int64_t{world.score} + points, INT32_MAX));
    if (Player* const player = world.find(by)) {
        player->points += static_cast<std::uint32_t>(points);
    }
    return points;
}

bool wound(Self target, const Blow& blow) {
    if (!can_be_hurt(target)) {
        return false;
    }
    target.events.push_back(blow_event(EventKind::hit, target, blow));
    const int damage = damage_taken(target, blow);
    const bool kills = damage >= target.hp();
    target.hp() = static_cast<std::uint16_t>(kills ? 0 : target.hp() - damage);
    if (const auto struck = behaviours()[target.kind()].struck) {
        struck(target, blow);
    }
    if (kills) {
        slay(target, blow);
    }
    return kills;
}

Score slay(Self target, const Blow& blow, int multiple) {
    World& world = target.world;
    const ModeRules& mode = rules_of(world);
    target.hp() = 0;
    target.events.push_back(blow_event(EventKind::kill, target, blow));
    const Score scored =
        gain_score(world, blow.by,
                   multiple * traits(world.settings.mode).points_per_kill.value_or(target.traits().points));
    Player* const killer = world.find(blow.by);
    if (killer != nullptr) {
        ++killer->kills;
    }
    if (target.traits().role == Role::boss) {
        target.tell(EventKind::boss_down);
    }
    if (const auto died = behaviours()[target.kind()].died) {
        died(target);
    }
    if (mode.killed != nullptr) {
        mode.killed(target, killer);
    }
    return scored;
}

void move_pellets(World& world, Events& events) {
    const Monsters& monsters = world.scene.monsters;
    const auto can_be_hit = [&](MonsterId id) {
        const auto index = monsters.find_living(id);
        return index && traits(monsters.kind[*index]).hurtable;
    };
    for (Pellet& pellet : world.scene.pellets) {
        bend(pellet, {world.scene.fields, pellet.lag});
        fly(pellet, world.grid_at(world.tick - pellet.lag), can_be_hit, [&](const Grid::Entry& target) {
            return strike({world, events, *monsters.find_living(target.id)}, pellet);
        });
    }
    std::erase_if(world.scene.pellets,
                  [&](const Pellet& pellet) { return pellet.spent() || world.outcome != Outcome::running; });
}

void tend_ailments(World& world, Events& events) {
    for (auto& [id, ailment] : world.scene.ailments) {
        const auto index = world.scene.monsters.find_living(id);
        if (!index) {
            continue;
        }
        const Self self{world, events, *index};
        ailment.chill_left = std::max(ailment.chill_left - 1, 0);
        const bool burns = ailment.burn_left > 0;
        ailment.burn_left = std::max(ailment.burn_left - 1, 0);
        if (burns && ailment.burn_left % burn_interval == 0) {
            wound(self, {ailment.burn_damage, ailment.burner});
        }
        self.guise().set(Mark::burning, ailment.burn_left > 0);
        self.guise().set(Mark::chilled, ailment.chill_left > 0);
    }
}

void bury_dead(World& world) {
    Scene& scene = world.scene;
    const auto is_gone = [&](const auto& entry) { return !scene.monsters.find_living(entry.first); };
    std::erase_if(scene.minds, is_gone);
    std::erase_if(scene.ailments, is_gone);
    std::erase_if(scene.chains, [&](const Chain& chain) {
        const auto from = scene.monsters.find_living(chain.from);
        const bool holds = from && scene.monsters.find_living(chain.to);
        if (from && !holds) {
            scene.monsters.guise[*from].link = 0;
        }
        return !holds;
    });
    scene.monsters.remove_dead();
}

} // namespace buckshot::sim
