#include "server/sim/builds/offers.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/area_effects.hpp"

#include <algorithm>

namespace buckshot::sim {
namespace {

constexpr EnumArray<Rarity, float> rarity_weights{{5, 3.5F, 2.5F, 0}};
constexpr float begun_weight_scale = 4;
constexpr float partner_weight_scale = 1.5F;
constexpr float slotless_weight_scale = 0.12F;

float offer_weight(const Build& build, Upgrade upgrade, WithoutSlot without_slot) {
    if (!build.can_raise(upgrade) || (!build.has_slot_for(upgrade) && without_slot == WithoutSlot::never)) {
        return 0;
    }
    const float weight = rarity_weights[def(upgrade).rarity];
    if (build.upgrades[upgrade] > 0) {
        return weight * begun_weight_scale;
    }
    const std::optional<Fusion> fusion = fusion_of(upgrade);
    return weight * (fusion && build.upgrades[fusion->partner] > 0 ? partner_weight_scale : 1) *
           (build.has_slot_for(upgrade) ? 1 : slotless_weight_scale);
}

/// Picks one by its weight, which it then sets to 0. Empty if all are 0.
template <typename Enum>
std::optional<Enum> draw_one(EnumArray<Enum, float>& weights, Random& random) {
    std::optional<Enum> picked;
    float total = 0;
    for (const Enum each : enum_values<Enum>()) {
        total += weights[each];
        picked = weights[each] > 0 && random.chance(weights[each] / total) ? each : picked;
    }
    if (picked) {
        weights[*picked] = 0;
    }
    return picked;
}

template <typename Enum>
std::vector<Enum> draw_several(EnumArray<Enum, float> weights, std::size_t count, Random& random) {
    std::vector<Enum> drawn;
    for (std::size_t i = 0; i < count; ++i) {
        if (const std::optional<Enum> picked = draw_one(weights, random)) {
            drawn.push_back(*picked);
        }
    }
    return drawn;
}

bool is_on_offer(const Player& player, Relic relic) {
    return player.rewards.choice && std::ranges::count(player.rewards.choice->options, Reward(relic)) > 0;
}

} // namespace

std::vector<Upgrade> roll_upgrades(const Build& build, std::size_t count, WithoutSlot without_slot,
                                   Random& random, std::span<const Upgrade> except) {
    EnumArray<Upgrade, float> weights;
    for (const Upgrade upgrade : enum_values<Upgrade>()) {
        weights[upgrade] =
            std::ranges::count(except, upgrade) > 0 ? 0 : offer_weight(build, upgrade, without_slot);
    }
    return draw_several(weights, count, random);
}

std::optional<Upgrade> roll_fitting_upgrade(const Build& build, Random& random) {
    const std::vector<Upgrade> drawn = roll_upgrades(build, Choice::max_options, WithoutSlot::never, random);
    const auto best = std::ranges::max_element(drawn, {}, [&build](Upgrade upgrade) {
        const std::optional<Fusion> fusion = fusion_of(upgrade);
        return std::tuple(fusion && build.upgrades[fusion->partner] > 0, build.upgrades[upgrade] > 0,
                          fusion.has_value());
    });
    return best != drawn.end() ? std::optional(*best) : std::nullopt;
}

std::vector<Relic> roll_relics(World& world, const Player& player, std::size_t count,
                               std::optional<RelicKind> only) {
    EnumArray<Relic, float> weights;
    for (const RelicDef& row : relic_defs) {
        const bool available = !world.build_of(player).relics[row.relic] &&
                               !player.rewards.locked_relics[row.relic] && !is_on_offer(player, row.relic) &&
                               (row.kind != RelicKind::team || world.players.size() > 1);
        weights[row.relic] = available && only.value_or(row.kind) == row.kind ? 1 : 0;
    }
    return draw_several(weights, count, world.random);
}

void gain_upgrade(World& world, const Player& player, Upgrade upgrade, Events& events) {
    for (const Upgrade evolution : world.build_of(player).raise(upgrade)) {
        emit_for_player(world, EventKind::evolved, world.predicted(player).position, player.id,
                        static_cast<std::uint32_t>(evolution), events);
    }
}

void gain_relic(World& world, Player& player, Relic relic, Events& events) {
    world.build_of(player).relics[relic] = true;
    emit_for_player(world, EventKind::relic_gained, world.predicted(player).position, player.id,
                    static_cast<std::uint32_t>(relic), events);
}

void gain_random_upgrade(World& world, const Player& player, Events& events) {
    if (const std::optional<Upgrade> upgrade = roll_fitting_upgrade(world.build_of(player), world.random)) {
        emit_for_player(world, EventKind::upgraded, world.predicted(player).position, player.id,
                        static_cast<std::uint32_t>(*upgrade), events);
        gain_upgrade(world, player, *upgrade, events);
    }
}

void gain_random_relic(World& world, Player& player, RelicKind kind, Events& events) {
    for (const Relic relic : roll_relics(world, player, 1, kind)) {
        gain_relic(world, player, relic, events);
    }
}

void grant_missed_relics(World& world, Player& player, int already) {
    Events unannounced;
    for (int missed = game_mode_of(world).relics_missed(world) - already; missed > 0; --missed) {
        gain_random_relic(world, player, RelicKind::plain, unannounced);
    }
}

void equip(World& world, Player& player, Loadout loadout, const Relics& locked_relics) {
    if (!def(world.settings.mode).has_builds) {
        return;
    }
    world.build_of(player).loadout = loadout;
    player.rewards.locked_relics = locked_relics;
    Events unannounced;
    if (world.twists.first_relic) {
        gain_random_relic(world, player, *world.twists.first_relic, unannounced);
    }
    grant_missed_relics(world, player);
    refill(world.predicted(player).weapon, world.stats_of(player));
}

} // namespace buckshot::sim
