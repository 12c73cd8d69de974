#include "server/sim/entities/pickup.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

struct Pickup {
    static constexpr Ticks fading_time = to_ticks(3s);
    static constexpr float toss_speed = 130;
    static constexpr float homing_speed = 620;
    static constexpr float inertia = 0.9F;

    Item item = Item::coin;
    Ticks left = to_ticks(16s);

    [[nodiscard]] Item variant() const { return item; }

    void think(EntityRef self) {
        self.velocity() = lerp(homing_velocity(self), self.velocity(), inertia);
        self.velocity() = length(self.velocity()) > 2 ? self.velocity() : Vec2{};
        self.status().pose = --left < fading_time ? Pose::fading : Pose::idle;
        if (left <= 0) {
            self.despawn();
        }
    }

    /// The velocity toward the nearest player. Coins home in within the magnet radius, or from anywhere in a
    /// lull. Berries home in within that radius if the player is hurt.
    [[nodiscard]] Vec2 homing_velocity(EntityRef self) const {
        const Player* const player = nearest_player(self);
        if (player == nullptr ||
            (item != Item::coin && (item != Item::berry || player->hp >= tuning::player_hp))) {
            return {};
        }
        const Vec2 offset = lag_predicted_position(self.world, *player) - self.position();
        const bool lull_coin = item == Item::coin && self.world.match_state.phase() == CampaignPhase::lull;
        const bool in_magnet_radius =
            length(offset) < static_cast<float>(self.world.stats_of(*player).magnet_radius);
        return lull_coin || in_magnet_radius ? clamp_length(offset * 12, homing_speed * (lull_coin ? 2 : 1))
                                             : Vec2{};
    }

    [[nodiscard]] TouchResult on_touch(const Touch& touch) const {
        World& world = touch.world;
        Player& player = touch.player;
        PlayerStatus& status = world.predicted(player).status;
        if (const auto power = power_of(item)) {
            status.powers[*power] = std::min(
                power_durations[*power] * world.stats_of(player).power_percent / 100, max_power_duration);
        } else if (item == Item::coin) {
            share_coins(world, coin_value);
        } else if (item == Item::berry) {
            heal(player, berry_hp);
        } else {
            status.ghosts = std::min(status.ghosts + 1, PlayerStatus::max_ghosts);
        }
        touch.events.push_back({.kind = EventKind::pickup,
                                .tick = world.tick,
                                .position = touch.position,
                                .player = player.id,
                                .number = static_cast<std::uint32_t>(item)});
        return TouchResult::used_up;
    }

    bool operator==(const Pickup&) const = default;
};

} // namespace

EntityRef drop_item(World& world, Item item, Vec2 position, Events& events) {
    const EntityRef pickup = spawn(world, EntityType::pickup, position, Entrance::instant, events);
    pickup.state<Pickup>().item = item;
    pickup.velocity() = direction(world.random.range(0, tau)) * Pickup::toss_speed;
    return pickup;
}

void share_coins(World& world, int coins) {
    world.coins_found = std::min(world.coins_found + coins, tuning::max_coins);
    for (Player& player : world.players) {
        player.coins = std::min(player.coins + coins, tuning::max_coins);
    }
}

Behaviour behaviour(EntityTag<EntityType::pickup>) {
    return make_behaviour<Pickup>();
}

} // namespace buckshot::sim
