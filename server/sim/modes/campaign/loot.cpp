#include "server/sim/modes/campaign/loot.hpp"

#include "server/sim/entities/pickup.hpp"

namespace buckshot::sim {
namespace {

/// The chance of each for one unit of weight.
constexpr ByEnum<Item, float> first_drop_chances{{0.2F, 0.022F, 0.008F, 0.005F, 0.006F, 0.006F, 0.004F}};
/// Far more monsters come late in a run, so each carries less.
constexpr float thinning_per_wave = 0.27F;
constexpr int boss_coins = 16;
/// What has no weight, such as a boss's part, carries as much as this.
constexpr float weightless_share = 1.5F;

} // namespace

void drop_loot(Self corpse, Player* /*killer*/) {
    World& world = corpse.world;
    const Vec2 place = corpse.position();
    if (corpse.traits().role == Role::boss) {
        for (int coin = 0; coin < boss_coins; ++coin) {
            drop_item(world, Item::coin, place, corpse.events);
        }
        drop_item(world, Item::berry, place, corpse.events);
        return;
    }
    const float weight = corpse.traits().weight > 0 ? corpse.traits().weight : weightless_share;
    const float share = weight / (1 + thinning_per_wave * static_cast<float>(world.wave - 1));
    for (const Item item : all_of<Item>()) {
        // Every player gets each coin, so a larger crew's kills must not make more of them.
        const float chance = first_drop_chances[item] * share / (item == Item::coin ? world.crew() : 1);
        if (world.random.chance(chance)) {
            drop_item(world, item, place, corpse.events);
        }
    }
}

int coins_before(int wave) {
    const int waves = wave - 1;
    return 30 * waves + waves * waves;
}

} // namespace buckshot::sim
