#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"

namespace buckshot::entity_codec {

/// One picture of the crowd, patched together from parts of different ticks.
class BaselineMap {
public:
    enum class Prefer : std::uint8_t { newest, oldest };

    struct Span {
        IdRange ids;
        SharedChunk chunk; ///< Null where no part covers the ids.
    };

    explicit BaselineMap(Prefer prefer = Prefer::newest) : prefer_(prefer) {}

    /// Lays `chunk` over its ids, wherever it is preferred to what is there.
    void add(const SharedChunk& chunk);
    void clear() { spans_.assign(1, {}); }

    /// In order, with no gaps, from id 0 to no end.
    [[nodiscard]] std::span<const Span> spans() const { return spans_; }
    [[nodiscard]] const Span& span_at(EntityId id) const;

private:
    Prefer prefer_;
    std::vector<Span> spans_{Span{}};
    std::vector<Span> scratch_;
};

} // namespace buckshot::entity_codec
