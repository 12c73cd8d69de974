#pragma once

#include "common/protocol/acks.hpp"
#include "common/protocol/entity_codec/quantized_entity.hpp"

#include <array>

namespace buckshot::entity_codec {

/// Decodes the Encoder's chunks on the client, and keeps recent ones as baselines.
class Decoder {
public:
    /// Returns null if the chunk is a duplicate, too old or malformed, or if one of its baselines is missing.
    SharedChunk decode(const EntityChunk& wire, Tick tick);
    [[nodiscard]] Acks acks() const { return acks_; }

private:
    [[nodiscard]] const QuantizedChunk* find(ChunkNumber number) const;

    /// A ring buffer, large enough to hold the oldest baseline of the oldest chunk that is still accepted.
    std::array<SharedChunk, Baseline::max_chunks_ago + Acks::window + 1> recent_;
    Acks acks_;
};

} // namespace buckshot::entity_codec
