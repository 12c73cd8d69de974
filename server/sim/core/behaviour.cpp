#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Adds the behaviour of each entity type from `index` on.
template <std::size_t index = 0>
Behaviours gather_behaviours(Behaviours table = {}) {
    if constexpr (index == entity_type_count) {
        return table;
    } else {
        constexpr auto type = static_cast<EntityType>(index);
        const EntityTag<type> tag;
        table[type] = behaviour(tag);
        return gather_behaviours<index + 1>(table);
    }
}

} // namespace

const Behaviours& behaviours() {
    static const Behaviours table = gather_behaviours();
    return table;
}

} // namespace buckshot::sim
