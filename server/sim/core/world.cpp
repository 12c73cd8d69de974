#include "server/sim/core/world.hpp"

#include <bit>
#include <utility>

namespace buckshot::sim {
namespace {

constexpr float crew_per_teammate = 0.75F;

class Digest {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (add(values), ...);
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    template <typename Whole>
        requires std::is_scalar_v<Whole>
    void add(Whole whole) {
        value_ = mix(value_, static_cast<std::uint64_t>(whole));
    }
    void add(float number) { add(std::bit_cast<std::uint32_t>(number)); }
    void add(Vec2 v) { (*this)(v.x, v.y); }
    void add(Guise guise) { (*this)(guise.link, guise.facing, guise.variant, guise.pose, guise.marks); }
    void add(const Field& field) { (*this)(field.kind, field.x, field.y, field.strength, field.age); }
    template <std::ranges::range Values>
    void add(const Values& values) {
        for (const auto& value : values) {
            add(value);
        }
    }

    std::uint64_t value_ = 0;
};

} // namespace

const Player* World::find(PlayerId id) const {
    const auto found = std::ranges::find(players, id, &Player::id);
    return found == players.end() ? nullptr : &*found;
}

Player* World::find(PlayerId id) {
    return const_cast<Player*>(std::as_const(*this).find(id));
}

float World::crew() const {
    const auto present = std::ranges::count(players, false, &Player::away);
    return 1 + crew_per_teammate * std::max(static_cast<float>(present) - 1, 0.0F);
}

std::uint64_t state_hash(const World& world) {
    Digest digest;
    digest(world.settings.mode, world.settings.difficulty, world.settings.practice,
           world.settings.population);
    digest(world.seed, world.random.drawn, world.tick, world.outcome, world.wave, world.score,
           world.next_wave_score, world.last_monster, world.scene.elapsed, world.scene.spawn_progress);
    for (const Player& player : world.players) {
        const auto& [position, aim, gun, gear] = world.body(player);
        digest(player.id, player.hp, player.away, player.shield_left, player.cocoon_left, player.rescue,
               player.seen_tick, player.stride, player.kills, player.revives, player.points);
        digest(position, aim.steps, gun.shells, gun.cooldown_left, gun.reload_left, gun.shots);
        digest(player.coins, player.lives, player.orders, gear.build.values, gear.powers.values,
               gear.stun_left, gear.roll_left, gear.dodge_wait, gear.heading.steps, gear.tail, gear.ghosts,
               gear.ghost.value_or(Ghost{}).position);
    }
    const Monsters& monsters = world.scene.monsters;
    digest(monsters.id, monsters.kind, monsters.hp, monsters.position, monsters.velocity, monsters.emerges,
           monsters.guise, world.scene.fields);
    digest(world.situation.stage, world.situation.ticks_left, world.situation.lives,
           world.situation.counters);
    for (const Pellet& pellet : world.scene.pellets) {
        digest(pellet.position, pellet.direction, pellet.range, pellet.flown, pellet.pierce, pellet.owner,
               pellet.lag);
    }
    return digest.value();
}

} // namespace buckshot::sim
