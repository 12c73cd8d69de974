#include "server/sim/core/world.hpp"

#include <bit>
#include <utility>

namespace buckshot::sim {
namespace {

constexpr float scale_per_teammate = 0.75F;

class Hasher {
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
    void add(Appearance appearance) {
        (*this)(appearance.tether_id, appearance.facing, appearance.variant, appearance.pose,
                appearance.flags);
    }
    void add(const ForceField& force_field) {
        (*this)(force_field.kind, force_field.x, force_field.y, force_field.strength, force_field.age);
    }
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

float World::player_count_scale() const {
    const auto present = std::ranges::count(players, false, &Player::away);
    return 1 + scale_per_teammate * std::max(static_cast<float>(present) - 1, 0.0F);
}

std::uint64_t state_hash(const World& world) {
    Hasher digest;
    digest(world.settings.mode, world.settings.difficulty, world.settings.practice,
           world.settings.population);
    digest(world.seed, world.random.drawn, world.tick, world.outcome, world.wave, world.score,
           world.next_wave_score, world.last_entity_id, world.state.elapsed, world.state.spawn_progress);
    for (const Player& player : world.players) {
        const auto& [position, aim, weapon, status] = world.predicted(player);
        digest(player.id, player.hp, player.away, player.protection_left, player.cocoon_left, player.rescue,
               player.view_tick, player.recent_velocity, player.kills, player.revives, player.points);
        digest(position, aim.steps, weapon.shells, weapon.cooldown_left, weapon.reload_left, weapon.shots);
        digest(player.coins, player.lives, player.orders, status.upgrades.values, status.powers.values,
               status.stun_left, status.roll_left, status.dodge_cooldown_left, status.heading.steps,
               status.tail, status.ghosts, status.ghost.value_or(Ghost{}).position);
    }
    const Entities& entities = world.state.entities;
    digest(entities.id, entities.type, entities.hp, entities.position, entities.velocity,
           entities.active_tick, entities.appearance, world.state.force_fields);
    const CampaignState campaign =
        world.match_state.campaign() ? *world.match_state.campaign() : CampaignState{};
    digest(world.match_state.campaign() ? static_cast<int>(campaign.phase) + 1 : 0, campaign.ticks_left,
           campaign.lives,
           world.match_state.defend() ? world.match_state.defend()->segments : std::array<int, 3>{});
    for (const Pellet& pellet : world.state.pellets) {
        digest(pellet.position, pellet.direction, pellet.range, pellet.flown, pellet.pierce, pellet.owner,
               pellet.lag);
    }
    return digest.value();
}

} // namespace buckshot::sim
