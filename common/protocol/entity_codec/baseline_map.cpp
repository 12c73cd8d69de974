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
    for (const auto& [ids, existing] : spans_) {
        const bool preferred = !existing || (prefer_ == Prefer::newest ? chunk->tick > existing->tick
                                                                       : chunk->tick < existing->tick);
        const EntityId first = std::clamp(chunk->ids.first, ids.first, ids.end);
        const EntityId end = std::clamp(chunk->ids.end, first, ids.end);
        append(ids.first, first, existing);
        append(first, end, preferred ? chunk : existing);
        append(end, ids.end, existing);
    }
    spans_.swap(scratch_);
    scratch_.clear();
}

const BaselineMap::Span& BaselineMap::span_at(EntityId id) const {
    return *(std::ranges::upper_bound(spans_, id, {}, [](const Span& span) { return span.ids.first; }) - 1);
}

} // namespace buckshot::entity_codec
