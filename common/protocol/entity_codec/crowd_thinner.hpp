#pragma once

#include "common/protocol/entity_codec/viewpoint.hpp"

#include <optional>
#include <span>
#include <vector>

namespace buckshot::entity_codec {

/// Leaves distant monsters out of a crowd that is too big for a congested link (interest management by
/// priority). Were they all sent, each would be updated so seldom that the nearest would be drawn as wrongly
/// as the farthest.
///
/// The number of monsters follows the bytes available: down quickly, and up slowly. They are ranked by their
/// distance from the nearest player, times a fixed random weight. So the crowd is whole round the player and
/// thins out gradually, and the player still sees where it is. A monster that is being sent ranks a little
/// better, because sending one anew costs ten times as much as updating it.
///
/// Invariants: only ordinary monsters are left out, and never a straggler or one within `safe_radius`.
///
/// Cost: linear in the number of visible entities.
class CrowdThinner {
public:
    static constexpr float safe_radius = 100;
    /// A crowd of this size is never thinned.
    static constexpr std::size_t min_monsters = 150;

    /// Call after every snapshot, congested or not, with the number of entities that fitted into it.
    void on_snapshot(Tick tick, std::size_t updated);
    /// Removes entities from `visible`, which is sorted and stays so.
    void thin(const Entities& entities, std::span<const Vec2> foci, std::vector<VisibleEntity>& visible);

private:
    std::optional<Tick> last_tick_;
    std::optional<float> updates_per_tick_; ///< A moving average.
    float max_monsters_ = tuning::max_entities;
    std::vector<EntityId> kept_; ///< The entities of the last snapshot, in order of id.
    std::vector<float> ranks_;   ///< One for each of `visible`. The lowest are kept.
    std::vector<float> sorted_;
};

} // namespace buckshot::entity_codec
