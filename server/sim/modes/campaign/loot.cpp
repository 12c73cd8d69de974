#include "server/sim/modes/campaign/loot.hpp"

#include "server/sim/entities/elites.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/modes/campaign/waves.hpp"

namespace buckshot::sim {
namespace {

/// Each item's drop chance in the first wave, per unit of the dead entity's `spawn_cost`.
constexpr EnumArray<Item, float> first_drop_chances{
    {0.2F, 0.022F, 0.008F, 0.005F, 0.006F, 0.006F, 0.004F, 0}};
/// Far more monsters spawn late in a run, so each drops less.
constexpr float drop_falloff_per_wave = 0.95F;
constexpr int boss_coins = 16;
/// Used instead of `spawn_cost` for entities that have none, such as boss parts.
constexpr float default_drop_weight = 1.5F;

} // namespace

void drop_loot(EntityRef corpse, Player* /*killer*/) {
    World& world = corpse.world;
    const Vec2 position = corpse.position();
    if (corpse.def().entity_class == EntityClass::boss) {
        for (int coin = 0; coin < boss_coins; ++coin) {
            drop_item(world, Item::coin, position, corpse.events);
        }
        drop_item(world, Item::berry, position, corpse.events);
        return;
    }
    on_elite_death(corpse);
    const float coin_scale =
        world.match_state.road_rules().coin_scale * world.twists.coin_scale / world.player_count_scale();
    const float weight = corpse.def().spawn_cost > 0 ? corpse.def().spawn_cost : default_drop_weight;
    const float chance_scale =
        weight / (1 + drop_falloff_per_wave * static_cast<float>(wave_with_loops(world) - 1));
    for (const Item item : enum_values<Item>()) {
        // Every player gets each coin, so a larger team's extra kills must not drop more coins.
        const float chance = first_drop_chances[item] * chance_scale * (item == Item::coin ? coin_scale : 1);
        if (world.random.chance(chance)) {
            drop_item(world, item, position, corpse.events);
        }
    }
}

int coins_before(int wave) {
    const int waves = wave - 1;
    return 30 * waves + waves * waves;
}

} // namespace buckshot::sim
