#include "common/protocol/entity_codec/pending_departures.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace buckshot::entity_codec {
namespace {

/// Tests ids against a sorted list in one pass. The ids must be asked for in increasing order.
template <class Item, class IdOf>
class SortedLookup {
public:
    SortedLookup(std::span<const Item> items, IdOf id_of) : rest_(items), id_of_(id_of) {}

    bool contains(EntityId id) {
        // The list may be far longer than the number of ids asked for, so it is crossed in strides first.
        constexpr std::size_t stride = 16;
        while (rest_.size() > stride && std::invoke(id_of_, rest_[stride]) <= id) {
            rest_ = rest_.subspan(stride);
        }
        return std::ranges::count(rest_.first(std::min(stride, rest_.size())), id, id_of_) > 0;
    }

private:
    std::span<const Item> rest_;
    IdOf id_of_;
};

} // namespace

void PendingDepartures::admit(std::span<const VisibleEntity> visible) {
    // An entity can depart twice between two snapshots, as by teleporting and then dying. The last counts.
    const auto latest_first = [](const Entry& a, const Entry& b) {
        return std::tie(a.id, b.tick, a.cause) < std::tie(b.id, a.tick, b.cause);
    };
    std::ranges::sort(recorded_, latest_first);
    SortedLookup seen(visible, &VisibleEntity::id);
    std::erase_if(recorded_, [&](const Entry& entry) { return !seen.contains(entry.id); });

    const auto first_new = pending_.insert(pending_.end(), recorded_.begin(), recorded_.end());
    std::ranges::inplace_merge(pending_, first_new, latest_first);
    pending_.erase(std::ranges::unique(pending_, {}, &Entry::id).begin(), pending_.end());
    recorded_.clear();
}

void PendingDepartures::drop_stale(std::span<const VisibleEntity> present, Tick now) {
    SortedLookup in_view(present, &VisibleEntity::id);
    std::erase_if(pending_, [&](const Entry& entry) {
        return now - entry.tick > QuantizedChunk::max_baseline_age || in_view.contains(entry.id);
    });
}

void PendingDepartures::acknowledge(std::span<const Departure> departures) {
    SortedLookup acknowledged(departures, &Departure::id);
    std::erase_if(pending_, [&](const Entry& entry) { return acknowledged.contains(entry.id); });
}

std::span<const PendingDepartures::Entry> PendingDepartures::from(EntityId first) const {
    return {std::ranges::lower_bound(pending_, first, {}, &Entry::id), pending_.end()};
}

} // namespace buckshot::entity_codec
