#pragma once

#include "common/game/state/entities.hpp"
#include "common/math/aabb.hpp"

#include <vector>

namespace buckshot::entity_codec {

/// What a client is looking at.
struct Viewpoint {
    std::vector<Vec2> foci;       ///< The players that it follows: from one to `max_local_players`.
    std::vector<Aabb> views;      ///< They may overlap.
    float margin = 0;             ///< Entities up to this far outside a view are sent too, less precisely.
    bool seeks_stragglers = true; ///< False saves looking for them, in a mode that has none.

    /// Whether `position` is in a view, or at most `slack` outside one.
    [[nodiscard]] bool shows(Vec2 position, float slack = 0) const {
        return std::ranges::any_of(views, [&](Aabb view) { return view.expanded(slack).contains(position); });
    }
};

struct VisibleEntity {
    EntityId id = 0;
    std::uint32_t index = 0; ///< In `Entities`.
};

/// Replaces `visible` with the entities that are in a view or its margin, or are stragglers, in order of id.
void find_visible(const Entities& entities, const Viewpoint& viewpoint, std::vector<VisibleEntity>& visible);

} // namespace buckshot::entity_codec
