#include "server/sim/entities/pickup.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

struct Pickup {
    static constexpr Ticks fading_time = to_ticks(3s);
    static constexpr float toss_speed = 130;
    static constexpr float homing_speed = 620;
    static constexpr float inertia = 0.9F;

    Ticks left = to_ticks(16s);

    void act(Self self) {
        self.velocity() = lerp(homing(self), self.velocity(), inertia);
        self.velocity() = length(self.velocity()) > 2 ? self.velocity() : Vec2{};
        self.guise().pose = --left < fading_time ? Pose::fading : Pose::idle;
        if (left <= 0) {
            self.vanish();
        }
    }

    /// Coins and berries come to a player who is near. In a lull, coins come from anywhere.
    static Vec2 homing(Self self) {
        const auto item = static_cast<Item>(self.guise().variant);
        const Player* const player = self.quarry();
        if (player == nullptr ||
            (item != Item::coin && (item != Item::berry || player->hp >= rules::player_hp))) {
            return {};
        }
        const Vec2 offset = expected_place(self.world, *player) - self.position();
        const bool swept_up = item == Item::coin && self.world.situation.stage == Stage::lull;
        const bool drawn = length(offset) < static_cast<float>(self.world.loadout_of(*player).magnet_reach);
        return swept_up || drawn ? limited(offset * 12, homing_speed * (swept_up ? 2 : 1)) : Vec2{};
    }

    static void touch(Self self, Player& player) {
        World& world = self.world;
        Gear& gear = world.body(player).gear;
        const auto item = static_cast<Item>(self.guise().variant);
        if (const auto power = power_of(item)) {
            gear.powers[*power] =
                std::min(power_times[*power] * world.loadout_of(player).power_percent / 100, longest_power);
        } else if (item == Item::coin) {
            share_coins(world, coin_value);
        } else if (item == Item::berry) {
            heal(player, berry_hp);
        } else {
            gear.ghosts = std::min(gear.ghosts + 1, Gear::max_ghosts);
        }
        self.events.push_back({.kind = EventKind::pickup,
                               .tick = world.tick,
                               .position = self.position(),
                               .player = player.id,
                               .number = self.guise().variant});
        self.vanish();
    }

    bool operator==(const Pickup&) const = default;
};

} // namespace

Self drop_item(World& world, Item item, Vec2 position, Events& events) {
    const Self pickup = release_monster(world, MonsterKind::pickup, position, events);
    pickup.guise().variant = static_cast<std::uint8_t>(item);
    pickup.velocity() = direction(world.random.between(0, tau)) * Pickup::toss_speed;
    return pickup;
}

void share_coins(World& world, int coins) {
    world.coins_found = std::min(world.coins_found + coins, rules::max_coins);
    for (Player& player : world.players) {
        player.coins = std::min(player.coins + coins, rules::max_coins);
    }
}

Behaviour behaviour(Of<MonsterKind::pickup>) {
    return minded<Pickup>();
}

} // namespace buckshot::sim
