#pragma once

#include "common/protocol/acks.hpp"
#include "common/protocol/entity_codec/quantized_entity.hpp"

#include <array>

namespace buckshot::crowd {

/// The client's half of the Encoder.
class Decoder {
public:
    /// Null if the part is a repeat, is too late, is unsound, or names a baseline that is not here.
    SharedPart decode(const MonsterPart& wire, Tick tick);
    [[nodiscard]] Acks acks() const { return acks_; }

private:
    [[nodiscard]] const TrackedPart* find(PartNumber number) const;

    /// Room for the farthest baseline of the latest part that is still accepted.
    std::array<SharedPart, Baseline::max_back + Acks::memory + 1> recent_;
    Acks acks_;
};

} // namespace buckshot::crowd
