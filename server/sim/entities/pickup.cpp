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
        const Vec2 homing = homing_velocity(self);
        self.velocity() = lerp(homing, self.velocity(), inertia);
        self.velocity() = length(self.velocity()) > 2 ? self.velocity() : Vec2{};
        if (homing == Vec2{} && !self.world.terrain.empty()) {
            // It flies over walls on its way to a player, but must not come to rest in one.
            const Vec2 next = slide(self.world.terrain, self.position(), self.velocity() * tick_seconds,
                                    collider_of(self.def()));
            self.position() = next - self.velocity() * tick_seconds;
        }
        left -= item == Item::chest ? 0 : 1;
        self.status().pose = left < fading_time ? Pose::fading : Pose::idle;
        if (left <= 0) {
            self.despawn();
        }
    }

    /// The velocity toward the nearest player. Coins and chests home in within the magnet radius, or from
    /// anywhere in a lull. Berries home in within that radius if the player is hurt.
    [[nodiscard]] Vec2 homing_velocity(EntityRef self) const {
        const Player* const player = nearest_player(self);
        const bool is_treasure = item == Item::coin || item == Item::chest;
        if (player == nullptr || (!is_treasure && (item != Item::berry || !is_hurt(self.world, *player)))) {
            return {};
        }
        const Vec2 offset = lag_predicted_position(self.world, *player) - self.position();
        const bool swept_up = is_treasure && self.world.match_state.phase() == CampaignPhase::lull;
        const bool in_magnet_radius =
            length(offset) < static_cast<float>(self.world.stats_of(*player).magnet_radius);
        return swept_up || in_magnet_radius ? clamp_length(offset * 12, homing_speed * (swept_up ? 2 : 1))
                                            : Vec2{};
    }

    /// A chest pays every player, in Horde with a choice of upgrade, and spills a berry and a power-up.
    static void open_chest(const Touch& touch) {
        World& world = touch.world;
        if (world.match_state.horde() == nullptr) {
            share_coins(world, chest_coins);
        } else {
            for (Player& player : world.players) {
                ++player.rewards.upgrades_owed;
            }
        }
        drop_item(world, Item::berry, touch.position, touch.events);
        drop_item(world, item_of(static_cast<Power>(world.random.next_int(enum_count<Power>))),
                  touch.position, touch.events);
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
        } else if (item == Item::chest) {
            open_chest(touch);
        } else if (item == Item::berry) {
            heal(player, berry_hp * world.twists.berry_scale);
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
