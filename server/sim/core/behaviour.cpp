#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Adds the behaviour of each kind from `index` on.
template <std::size_t index = 0>
Behaviours gather_behaviours(Behaviours all = {}) {
    if constexpr (index == entity_type_count) {
        return all;
    } else {
        constexpr auto type = static_cast<EntityType>(index);
        const EntityTag<type> tag;
        all[type] = behaviour(tag);
        return gather_behaviours<index + 1>(all);
    }
}

} // namespace

const Behaviours& behaviours() {
    static const Behaviours all = gather_behaviours();
    return all;
}

} // namespace buckshot::sim
