#include "common/protocol/entity_codec/baseline_map.hpp"

namespace buckshot::crowd {

void Coverage::add(const SharedPart& part) {
    const auto append = [this](MonsterId first, MonsterId end, const SharedPart& source) {
        if (first >= end) {
            return;
        }
        if (!scratch_.empty() && scratch_.back().part == source) {
            scratch_.back().ids.end = end;
        } else {
            scratch_.push_back({{first, end}, source});
        }
    };
    for (const auto& [ids, present] : patches_) {
        const bool preferred =
            !present || (prefer_ == Prefer::newest ? part->tick > present->tick : part->tick < present->tick);
        const MonsterId first = std::clamp(part->ids.first, ids.first, ids.end);
        const MonsterId end = std::clamp(part->ids.end, first, ids.end);
        append(ids.first, first, present);
        append(first, end, preferred ? part : present);
        append(end, ids.end, present);
    }
    patches_.swap(scratch_);
    scratch_.clear();
}

const Coverage::Patch& Coverage::patch_at(MonsterId id) const {
    return *(std::ranges::upper_bound(patches_, id, {}, [](const Patch& patch) { return patch.ids.first; }) -
             1);
}

} // namespace buckshot::crowd
