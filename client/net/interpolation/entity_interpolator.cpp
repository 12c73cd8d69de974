#include "client/net/interpolation/entity_interpolator.hpp"

namespace buckshot {
namespace {

using crowd::Track;
using crowd::TrackedPart;

constexpr std::size_t max_coming = 512;
constexpr float max_extrapolation = 30;

std::span<const Track> tracks_in(const TrackedPart* part, IdRange ids) {
    if (part == nullptr) {
        return {};
    }
    const auto from_first = part->tracks_from(ids.first);
    return from_first.first(from_first.size() - part->tracks_from(ids.end).size());
}

/// From one track alone, `ticks` after its part.
MonsterSample extrapolate(const Track& track, const TrackedPart& part, float ticks) {
    const int tolerance = is_near(track, part.precision) ? part.precision.near : part.precision.far;
    const float time = std::clamp(ticks, -max_extrapolation, max_extrapolation) * tick_seconds;
    return {.id = track.id,
            .position = track.position() + track.velocity() * time,
            .velocity = track.velocity(),
            .burrow = track.burrow > 0 ? std::max(static_cast<float>(track.burrow) - ticks, 0.0F) : 0,
            .tolerance = static_cast<float>(tolerance) / Track::steps_per_unit,
            .kind = track.kind,
            .hp = track.hp,
            .guise = track.guise};
}

} // namespace

void MonsterTimeline::add(crowd::SharedPart part) {
    if (coming_.size() == max_coming) {
        past_.add(coming_.front());
        coming_.erase(coming_.begin());
    }
    coming_.push_back(std::move(part));
}

std::span<const MonsterSample> MonsterTimeline::sample(double tick) {
    next_.clear();
    for (const crowd::SharedPart& part : coming_) {
        (part->tick <= tick ? past_ : next_).add(part);
    }
    std::erase_if(coming_, [tick](const crowd::SharedPart& part) { return part->tick <= tick; });

    samples_.clear();
    for (MonsterId at = 0; at != IdRange::no_end && samples_.size() <= rules::max_monsters;) {
        const auto& before = past_.patch_at(at);
        const auto& after = next_.patch_at(at);
        const MonsterId end = std::min(before.ids.end, after.ids.end);
        sample_range({at, end}, before.part.get(), after.part.get(), tick);
        at = end;
    }
    return samples_;
}

void MonsterTimeline::sample_range(IdRange ids, const TrackedPart* before, const TrackedPart* after,
                                   double tick) {
    std::span<const Track> earlier = tracks_in(before, ids);
    std::span<const Track> later = tracks_in(after, ids);
    const float since = before != nullptr ? static_cast<float>(tick - before->tick) : 0;
    const float until = after != nullptr ? static_cast<float>(after->tick - tick) : 0;
    const float share = since / std::max(since + until, 1.0F);
    while (!earlier.empty() || !later.empty()) {
        if (earlier.empty() || (!later.empty() && later.front().id < earlier.front().id)) {
            samples_.push_back(extrapolate(later.front(), *after, -until));
            later = later.subspan(1);
            continue;
        }
        MonsterSample& sample = samples_.emplace_back(extrapolate(earlier.front(), *before, since));
        if (!later.empty() && later.front().id == sample.id) {
            if (later.front().guise.has(Mark::jumped) == sample.guise.has(Mark::jumped)) {
                sample.position = lerp(earlier.front().position(), later.front().position(), share);
                sample.velocity = lerp(sample.velocity, later.front().velocity(), share);
            }
            later = later.subspan(1);
        }
        earlier = earlier.subspan(1);
    }
}

} // namespace buckshot
