#include "client/net/interpolation/entity_interpolator.hpp"

#include "common/base/assert.hpp"

namespace buckshot {
namespace {

using entity_codec::QuantizedChunk;
using entity_codec::QuantizedEntity;

constexpr std::size_t max_future_chunks = 512;
constexpr float max_extrapolation_ticks = 30;

std::span<const QuantizedEntity> entities_in(const QuantizedChunk* chunk, IdRange ids) {
    if (chunk == nullptr) {
        return {};
    }
    const auto from_first = chunk->entities_from(ids.first);
    return from_first.first(from_first.size() - chunk->entities_from(ids.end).size());
}

/// Dead reckoning: the entity's state `ticks` after its chunk, or before it if `ticks` is negative.
EntitySample extrapolate(const QuantizedEntity& entity, const QuantizedChunk& chunk, float ticks) {
    const int tolerance = entity_codec::is_near(entity.x, entity.y, chunk.precision) ? chunk.precision.near
                                                                                     : chunk.precision.far;
    const float time = std::clamp(ticks, -max_extrapolation_ticks, max_extrapolation_ticks) * tick_seconds;
    return {.id = entity.id,
            .position = entity.position() + entity.velocity() * time,
            .velocity = entity.velocity(),
            .burrow = entity.burrow > 0 ? std::max(static_cast<float>(entity.burrow) - ticks, 0.0F) : 0,
            .tolerance = static_cast<float>(tolerance) / QuantizedEntity::steps_per_unit,
            .type = entity.type,
            .hp = entity.hp,
            .appearance = entity.appearance};
}

/// The chunk's record of an entity's departure, if that has happened by the whole tick nearest to `tick`.
const Departure* departure_by(const QuantizedChunk* chunk, EntityId id, double tick) {
    if (chunk == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::lower_bound(chunk->departures, id, {}, &Departure::id);
    const bool departs = found != chunk->departures.end() && found->id == id;
    return departs && chunk->tick - found->age <= std::lround(tick) ? &*found : nullptr;
}

} // namespace

void EntityInterpolator::add(entity_codec::SharedChunk chunk) {
    if (future_.size() == max_future_chunks) {
        past_.add(future_.front());
        for (const Departure& departure : future_.front()->departures) {
            // Only an entity that is on screen can be seen to go, which also bounds the map.
            if (std::ranges::binary_search(samples_, departure.id, {}, &EntitySample::id)) {
                early_departures_[departure.id] = departure.cause;
            }
        }
        future_.erase(future_.begin());
    }
    future_.push_back(std::move(chunk));
}

EntityFrame EntityInterpolator::sample(double tick) {
    BUCKSHOT_ASSERT(tick >= last_tick_); // Chunks before the last sampled tick have been dropped.
    last_tick_ = tick;
    departures_.clear();
    for (const auto& [id, cause] : early_departures_) {
        departures_.push_back({id, cause});
    }
    early_departures_.clear();
    next_.clear();
    for (const entity_codec::SharedChunk& chunk : future_) {
        if (chunk->tick <= tick) {
            past_.add(chunk);
            departures_.insert(departures_.end(), chunk->departures.begin(), chunk->departures.end());
        } else {
            next_.add(chunk);
        }
    }
    std::erase_if(future_, [tick](const entity_codec::SharedChunk& chunk) { return chunk->tick <= tick; });

    samples_.clear();
    for (EntityId at = 0; at != IdRange::no_end && samples_.size() <= tuning::max_entities;) {
        const auto& before = past_.span_at(at);
        const auto& after = next_.span_at(at);
        const EntityId end = std::min(before.ids.end, after.ids.end);
        sample_range({at, end}, before.chunk.get(), after.chunk.get(), tick);
        at = end;
    }
    std::ranges::sort(departures_, {}, &Departure::id);
    return {samples_, departures_};
}

void EntityInterpolator::sample_range(IdRange ids, const QuantizedChunk* before, const QuantizedChunk* after,
                                      double tick) {
    std::span<const QuantizedEntity> earlier = entities_in(before, ids);
    std::span<const QuantizedEntity> later = entities_in(after, ids);
    const float since = before != nullptr ? static_cast<float>(tick - before->tick) : 0;
    const float until = after != nullptr ? static_cast<float>(after->tick - tick) : 0;
    const float fraction = since / std::max(since + until, 1.0F);
    while (!earlier.empty() || !later.empty()) {
        if (earlier.empty() || (!later.empty() && later.front().id < earlier.front().id)) {
            samples_.push_back(extrapolate(later.front(), *after, -until));
            later = later.subspan(1);
            continue;
        }
        const bool stays = !later.empty() && later.front().id == earlier.front().id;
        if (const Departure* const departure =
                stays ? nullptr : departure_by(after, earlier.front().id, tick)) {
            departures_.push_back(*departure);
            earlier = earlier.subspan(1);
            continue;
        }
        EntitySample& sample = samples_.emplace_back(extrapolate(earlier.front(), *before, since));
        if (stays) {
            if (later.front().appearance.has(EntityFlag::teleport_bit) ==
                sample.appearance.has(EntityFlag::teleport_bit)) {
                sample.position = lerp(earlier.front().position(), later.front().position(), fraction);
                sample.velocity = lerp(sample.velocity, later.front().velocity(), fraction);
            }
            later = later.subspan(1);
        }
        earlier = earlier.subspan(1);
    }
}

} // namespace buckshot
