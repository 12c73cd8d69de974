#include "common/protocol/entity_codec/baseline_map.hpp"

namespace buckshot::entity_codec {

void BaselineMap::add(const SharedChunk& chunk) {
    const auto append = [this](EntityId first, EntityId end, const SharedChunk& source) {
        if (first >= end) {
            return;
        }
        if (!scratch_.empty() && scratch_.back().chunk == source) {
            scratch_.back().ids.end = end;
        } else {
            scratch_.push_back({{first, end}, source});
        }
    };
    for (const auto& [ids, present] : spans_) {
        const bool preferred = !present || (prefer_ == Prefer::newest ? chunk->tick > present->tick
                                                                      : chunk->tick < present->tick);
        const EntityId first = std::clamp(chunk->ids.first, ids.first, ids.end);
        const EntityId end = std::clamp(chunk->ids.end, first, ids.end);
        append(ids.first, first, present);
        append(first, end, preferred ? chunk : present);
        append(end, ids.end, present);
    }
    spans_.swap(scratch_);
    scratch_.clear();
}

const BaselineMap::Span& BaselineMap::span_at(EntityId id) const {
    return *(std::ranges::upper_bound(spans_, id, {}, [](const Span& patch) { return patch.ids.first; }) - 1);
}

} // namespace buckshot::entity_codec
