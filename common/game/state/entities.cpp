#include "common/game/state/entities.hpp"

#include "common/base/assert.hpp"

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

std::optional<std::size_t> Entities::find_living(EntityId wanted) const {
    const auto index = static_cast<std::size_t>(std::ranges::lower_bound(id, wanted) - id.begin());
    return index < size() && id[index] == wanted && hp[index] > 0 ? std::optional(index) : std::nullopt;
}

void Entities::remove_dead() {
    const auto first_dead = static_cast<std::size_t>(std::ranges::find(hp, 0) - hp.begin());
    const auto compact = [&](auto& column) {
        std::size_t kept = first_dead;
        for (std::size_t i = first_dead; i < column.size(); ++i) {
            const bool alive = hp[i] > 0;
            column[kept] = column[i];
            kept += alive ? 1 : 0;
        }
        column.resize(kept);
    };
    compact(id);
    compact(type);
    compact(position);
    compact(velocity);
    compact(status);
    compact(speed_tier);
    compact(appearance);
    compact(active_tick);
    compact(hp); // Last, because compacting the other columns reads `hp`.
}

} // namespace buckshot
