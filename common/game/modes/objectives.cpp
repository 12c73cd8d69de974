#include "common/game/modes/objectives.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr std::uint64_t objective_salt = 0x0B1EC7;

using ObjectiveOrder = std::array<Objective, enum_count<Objective>>;

bool has_objective(Seed seed, int wave) {
    const int act = act_of(wave);
    Random random{mix(seed, objective_salt + static_cast<Seed>(act))};
    const int plain_wave = act * waves_per_act + 1 + (act == 0 ? 0 : random.next_int(waves_per_act - 1));
    return !is_boss_wave(wave) && wave != plain_wave;
}

ObjectiveOrder shuffled(Random& random) {
    ObjectiveOrder order = enum_values<Objective>();
    for (std::size_t i = 1; i < order.size(); ++i) {
        std::swap(order[i], order[random.next_int(i + 1)]);
    }
    return order;
}

/// Deals from one shuffled set of all the objectives after another.
Objective nth_objective(Seed seed, std::size_t nth) {
    Random random{mix(seed, objective_salt)};
    ObjectiveOrder order = shuffled(random);
    for (; nth >= order.size(); nth -= order.size()) {
        const Objective last = order.back();
        order = shuffled(random);
        if (order.front() == last) {
            std::swap(order.front(), order.back());
        }
    }
    return order[nth];
}

} // namespace

constexpr std::array<ObjectiveDef, enum_count<Objective>> objective_defs = std::to_array<ObjectiveDef>({
    {Objective::nests, "nests", "DESTROY THE NESTS", "Three nests pour out spiders. Shoot them to pieces.",
     EntityType::nest, 46, 170},
    {Objective::rescue, "rescue", "FREE THE VILLAGERS",
     "Stand by a cocoon to cut it open, before it is taken.", EntityType::villager, 44,
     0.6F * cutting_radius},
    {Objective::escort, "escort", "ESCORT THE CART", "It rolls while you are beside it. Clear its way.",
     EntityType::cart, 46, 0.7F * escort_radius},
    {Objective::beacon, "beacon", "LIGHT THE BEACON", "Hold the circle until the fire is lit.",
     EntityType::beacon, 60, 0.6F * beacon_radius},
    {Objective::hunt, "hunt", "HUNT", "Run it down. It flees, and it lies in wait.", EntityType::quarry, 56,
     170},
    {Objective::keg, "keg", "BLOW THE WEB GATE", "Carry the keg to the gate. Fire to throw it.",
     EntityType::powder_keg, 26, 0},
});
static_assert(in_order(objective_defs, &ObjectiveDef::objective));

Ticks wave_time_of(Seed seed, int wave) {
    return has_objective(seed, wave) ? objective_wave_time : campaign_wave_time;
}

std::optional<Objective> objective_of(Seed seed, int wave) {
    if (!has_objective(seed, wave)) {
        return std::nullopt;
    }
    std::size_t earlier = 0;
    for (int before = 1; before < wave; ++before) {
        earlier += has_objective(seed, before) ? 1U : 0U;
    }
    return nth_objective(seed, earlier);
}

std::string_view quarry_name(Seed seed, int wave) {
    constexpr std::array<std::string_view, 7> names{"OLD LONGSHANKS", "MOTHER NEEDLE", "GREY BOBBIN",
                                                    "SIR TIPTOE",     "AUNT TANGLE",   "SEVEN KNEES",
                                                    "WIDOW THIMBLE"};
    return names[mix(seed, static_cast<Seed>(wave)) % names.size()];
}

} // namespace buckshot
