#include "common/game/state/entities.hpp"

namespace buckshot {

void Monsters::add(MonsterId new_id, MonsterKind new_kind, Vec2 at, Tick emerges_at) {
    id.push_back(new_id);
    kind.push_back(new_kind);
    hp.push_back(traits(new_kind).hp);
    position.push_back(at);
    velocity.emplace_back();
    guise.emplace_back();
    emerges.push_back(emerges_at);
}

std::optional<std::size_t> Monsters::find_living(MonsterId wanted) const {
    const auto index = static_cast<std::size_t>(std::ranges::lower_bound(id, wanted) - id.begin());
    return index < size() && id[index] == wanted && hp[index] > 0 ? std::optional(index) : std::nullopt;
}

void Monsters::remove_dead() {
    const auto first_dead = static_cast<std::size_t>(std::ranges::find(hp, 0) - hp.begin());
    const auto close_gaps = [&](auto& column) {
        std::size_t kept = first_dead;
        for (std::size_t i = first_dead; i < column.size(); ++i) {
            const bool alive = hp[i] > 0;
            column[kept] = column[i];
            kept += alive ? 1 : 0;
        }
        column.resize(kept);
    };
    close_gaps(id);
    close_gaps(kind);
    close_gaps(position);
    close_gaps(velocity);
    close_gaps(guise);
    close_gaps(emerges);
    close_gaps(hp); // Last, as it tells the others who is dead.
}

} // namespace buckshot
