#include "server/sim/objectives/shrine.hpp"

#include "server/sim/ai/lifespan.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/records/run_records.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

/// Offers one bargain, to whoever stands on it for long enough. Its pose is `windup` meanwhile.
struct Shrine {
    static constexpr float ambush_radius = 250;

    Bargain bargain = Bargain::blood;
    PlayerId visitor = PlayerId::none;
    Ticks stood = 0; ///< By the visitor, without a break.
    Lifespan fade_out{Lifespan::fading_time};

    [[nodiscard]] Bargain variant() const { return bargain; }

    void think(EntityRef self) {
        if (stood >= shrine_time) {
            fade_out.tick(self);
            return;
        }
        // A price in blood never takes a player's last HP.
        const auto can_accept = [&](const Player& player) {
            return player.alive() && (bargain != Bargain::blood || player.hp > blood_price) &&
                   distance(self.world.predicted(player).position, self.position()) <= shrine_radius;
        };
        Player* taker = self.world.find(visitor);
        if (taker == nullptr || !can_accept(*taker)) {
            const auto next = std::ranges::find_if(self.world.players, can_accept);
            taker = next != self.world.players.end() ? &*next : nullptr;
            visitor = taker != nullptr ? taker->id : PlayerId::none;
            stood = 0;
        }
        stood += taker != nullptr ? 1 : 0;
        self.status().pose = stood > 0 ? Pose::windup : Pose::idle;
        if (taker != nullptr && stood == shrine_time) {
            strike_bargain(self, *taker);
        }
    }

    void strike_bargain(EntityRef self, Player& taker) const {
        World& world = self.world;
        const Vec2 here = self.position();
        self.events.push_back({.kind = EventKind::bargain,
                               .tick = world.tick,
                               .position = here,
                               .player = taker.id,
                               .number = static_cast<std::uint32_t>(bargain)});
        if (bargain == Bargain::ambush) {
            spawn_ring(world, EntityType::spider, here, ambush_radius, 6 + world.wave / 2, self.events);
            spawn_elite(world, here + direction(world.random.range(0, tau)) * ambush_radius, self.events);
            return;
        }
        share_coins(world, blood_coins);
        if (!world.settings.practice) {
            record_damage_taken(taker, blood_price);
            taker.hp -= blood_price;
        }
    }

    bool operator==(const Shrine&) const = default;
};

} // namespace

EntityRef raise_shrine(World& world, Bargain bargain, Events& events) {
    std::vector<Vec2> sites_to_avoid;
    for_each_entity(world, events, [&sites_to_avoid](EntityRef self) {
        if (self.def().entity_class == EntityClass::fixture || self.status().max_hp > 0) {
            sites_to_avoid.push_back(self.position());
        }
    });
    const Vec2 site = find_site(world, {team_centre(world), 550, 850, sites_to_avoid});
    const EntityRef shrine = spawn(world, EntityType::shrine, site, Entrance::instant, events);
    shrine.state<Shrine>().bargain = bargain;
    return shrine;
}

Behaviour behaviour(EntityTag<EntityType::shrine>) {
    return make_behaviour<Shrine>();
}

} // namespace buckshot::sim
