#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"

namespace buckshot::entity_codec {

/// An interval map from entity ids to chunks.
///
/// Chunks cover different id ranges and are lost independently, so no single tick is a baseline for all ids.
/// This map keeps, for each id, the newest (or oldest) chunk added that covers it. The encoder uses it to
/// find acknowledged baselines, and the client to find the chunks to interpolate between.
///
/// The spans are sorted, do not overlap, and cover every id. With n spans, `add` is O(n) and `span_at` is
/// O(log n).
class BaselineMap {
public:
    enum class Prefer : std::uint8_t { newest, oldest };

    struct Span {
        IdRange ids;
        SharedChunk chunk; ///< Null if no chunk covers these ids.
    };

    explicit BaselineMap(Prefer prefer = Prefer::newest) : prefer_(prefer) {}

    /// Maps the ids of `chunk` to it, except where the existing chunk is preferred or has the same tick.
    void add(const SharedChunk& chunk);
    void clear() { spans_.assign(1, {}); }

    /// Sorted and contiguous, from id 0 to IdRange::no_end.
    [[nodiscard]] std::span<const Span> spans() const { return spans_; }
    [[nodiscard]] const Span& span_at(EntityId id) const;

private:
    Prefer prefer_;
    std::vector<Span> spans_{Span{}};
    std::vector<Span> scratch_;
};

} // namespace buckshot::entity_codec
