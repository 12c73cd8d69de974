#include "common/protocol/entity_codec/pending_kills.hpp"

#include <algorithm>
#include <functional>

namespace buckshot::entity_codec {
namespace {

/// Tests ids against a sorted list in one pass. The ids must be asked for in increasing order.
template <class Item, class IdOf>
class SortedLookup {
public:
    SortedLookup(std::span<const Item> items, IdOf id_of) : rest_(items), id_of_(id_of) {}

    bool contains(EntityId id) {
        while (!rest_.empty() && std::invoke(id_of_, rest_.front()) < id) {
            rest_ = rest_.subspan(1);
        }
        return !rest_.empty() && std::invoke(id_of_, rest_.front()) == id;
    }

private:
    std::span<const Item> rest_;
    IdOf id_of_;
};

} // namespace

void PendingKills::admit(std::span<const QuantizedEntity> visible) {
    std::ranges::sort(recorded_, {}, &Kill::id);
    SortedLookup seen(visible, &QuantizedEntity::id);
    std::erase_if(recorded_, [&](const Kill& kill) { return !seen.contains(kill.id); });

    const auto first_new = pending_.insert(pending_.end(), recorded_.begin(), recorded_.end());
    std::ranges::inplace_merge(pending_, first_new, {}, &Kill::id);
    // A rewind between two snapshots lets an entity be killed twice.
    pending_.erase(std::ranges::unique(pending_, {}, &Kill::id).begin(), pending_.end());
    recorded_.clear();
}

void PendingKills::drop_stale(std::span<const QuantizedEntity> alive, Tick now) {
    SortedLookup revived(alive, &QuantizedEntity::id);
    std::erase_if(pending_, [&](const Kill& kill) {
        return now - kill.tick > QuantizedChunk::max_baseline_age || revived.contains(kill.id);
    });
}

void PendingKills::acknowledge(std::span<const EntityId> ids) {
    SortedLookup acknowledged(ids, std::identity{});
    std::erase_if(pending_, [&](const Kill& kill) { return acknowledged.contains(kill.id); });
}

std::span<const PendingKills::Kill> PendingKills::from(EntityId first) const {
    return {std::ranges::lower_bound(pending_, first, {}, &Kill::id), pending_.end()};
}

} // namespace buckshot::entity_codec
