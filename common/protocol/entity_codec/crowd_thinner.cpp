#include "common/protocol/entity_codec/crowd_thinner.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace buckshot::entity_codec {
namespace {

/// Every monster that is sent should be updated at least this often. A client extrapolates for 30 ticks at
/// most.
constexpr float max_update_ticks = 24;
constexpr float throughput_smoothing = 0.1F;
/// Monsters that are added must be sent in full, so the limit rises by at most this factor a snapshot.
constexpr float max_growth = 1.01F;
/// It may always rise by this many, which cost few bytes. So it soon recovers from too deep a cut.
constexpr float cheap_growth = 8;
/// The rank of a monster that is being sent is multiplied by this.
constexpr float kept_advantage = 0.7F;
constexpr float min_weight = 0.1F;

/// From `min_weight` to 1, and spread evenly over any range of ids (Fibonacci hashing).
float weight_of(EntityId id) {
    constexpr std::uint32_t golden_ratio = 0x9E3779B9;
    return std::lerp(min_weight, 1.0F, static_cast<float>(id * golden_ratio >> 16U) / UINT16_MAX);
}

float distance_to_nearest(Vec2 position, std::span<const Vec2> foci) {
    float nearest = std::numeric_limits<float>::max();
    for (const Vec2 focus : foci) {
        nearest = std::min(nearest, distance(position, focus));
    }
    return nearest;
}

} // namespace

void CrowdThinner::on_snapshot(Tick tick, std::size_t updated) {
    if (last_tick_ && tick > *last_tick_) {
        const float throughput = static_cast<float>(updated) / static_cast<float>(tick - *last_tick_);
        updates_per_tick_ =
            std::lerp(updates_per_tick_.value_or(throughput), throughput, throughput_smoothing);
        const float grown = std::max(max_monsters_ * max_growth, max_monsters_ + cheap_growth);
        const float affordable = std::min(*updates_per_tick_ * max_update_ticks, grown);
        max_monsters_ = std::clamp<float>(affordable, min_monsters, tuning::max_entities);
    }
    last_tick_ = tick;
}

void CrowdThinner::thin(const Entities& entities, std::span<const Vec2> foci,
                        std::vector<VisibleEntity>& visible) {
    ranks_.clear();
    sorted_.clear();
    auto kept = kept_.begin();
    for (const VisibleEntity entity : visible) {
        const EntityId id = entity.id;
        const std::size_t i = entity.index;
        kept = std::find_if(kept, kept_.end(), [id](EntityId each) { return each >= id; });
        float rank = 0;
        if (def(entities.type[i]).entity_class == EntityClass::monster &&
            !entities.appearance[i].has(EntityFlag::straggler)) {
            rank =
                std::max(distance_to_nearest(entities.position[i], foci) - safe_radius, 0.0F) * weight_of(id);
            rank *= kept != kept_.end() && *kept == id ? kept_advantage : 1;
            sorted_.push_back(rank);
        }
        ranks_.push_back(rank);
    }

    if (const auto limit = static_cast<std::ptrdiff_t>(max_monsters_); std::ssize(sorted_) > limit) {
        const auto last = sorted_.begin() + limit - 1;
        std::ranges::nth_element(sorted_, last);
        std::size_t count = 0;
        for (std::size_t at = 0; at < visible.size(); ++at) {
            if (ranks_[at] <= *last) {
                visible[count++] = visible[at];
            }
        }
        visible.resize(count);
    }
    kept_.clear();
    for (const VisibleEntity entity : visible) {
        kept_.push_back(entity.id);
    }
}

} // namespace buckshot::entity_codec
