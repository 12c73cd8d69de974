#include "common/game/state/entities.hpp"

#include "common/base/assert.hpp"

#include <algorithm>
#include <tuple>

namespace buckshot {

void Entities::add(EntityId new_id, EntityType new_type, Vec2 new_position, Tick active_at) {
    BUCKSHOT_ASSERT(id.empty() || id.back() < new_id); // Lookups and the entity codec need sorted ids.
    id.push_back(new_id);
    type.push_back(new_type);
    hp.push_back(def(new_type).hp);
    position.push_back(new_position);
    velocity.emplace_back();
    status.emplace_back();
    speed_tier.push_back(SpeedTier::none);
    appearance.emplace_back();
    active_tick.push_back(active_at);
}

std::optional<std::size_t> Entities::find(EntityId wanted) const {
    const auto index = static_cast<std::size_t>(std::ranges::lower_bound(id, wanted) - id.begin());
    return index < size() && id[index] == wanted ? std::optional(index) : std::nullopt;
}

std::optional<std::size_t> Entities::find_living(EntityId wanted) const {
    const auto index = find(wanted);
    return index && hp[*index] > 0 ? index : std::nullopt;
}

void Entities::remove_dead() {
    const auto for_each_column = [this](const auto& visit) {
        std::apply([&](auto&... column) { (visit(column), ...); },
                   std::tie(id, type, position, velocity, hp, status, speed_tier, appearance, active_tick));
    };
    // Few die in one tick, so the survivors are moved down in whole runs.
    std::ptrdiff_t kept = std::ranges::find(hp, 0) - hp.begin();
    for (std::ptrdiff_t dead = kept; dead < std::ssize(hp);) {
        const std::ptrdiff_t first = dead + 1;
        dead = std::find(hp.begin() + first, hp.end(), 0) - hp.begin();
        for_each_column([&](auto& column) {
            std::copy(column.begin() + first, column.begin() + dead, column.begin() + kept);
        });
        kept += dead - first;
    }
    for_each_column([&](auto& column) { column.resize(static_cast<std::size_t>(kept)); });
}

} // namespace buckshot
