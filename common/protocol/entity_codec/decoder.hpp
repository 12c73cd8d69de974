#pragma once

#include "common/protocol/acks.hpp"
#include "common/protocol/entity_codec/quantized_entity.hpp"

#include <array>

namespace buckshot::entity_codec {

/// The client's half of the Encoder.
class Decoder {
public:
    /// Null if the part is a repeat, is too late, is unsound, or names a baseline that is not here.
    SharedChunk decode(const EntityChunk& wire, Tick tick);
    [[nodiscard]] Acks acks() const { return acks_; }

private:
    [[nodiscard]] const QuantizedChunk* find(ChunkNumber number) const;

    /// Room for the farthest baseline of the latest part that is still accepted.
    std::array<SharedChunk, Baseline::max_chunks_ago + Acks::window + 1> recent_;
    Acks acks_;
};

} // namespace buckshot::entity_codec
