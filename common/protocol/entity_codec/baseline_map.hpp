#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"

namespace buckshot::crowd {

/// One picture of the crowd, patched together from parts of different ticks.
class Coverage {
public:
    enum class Prefer : std::uint8_t { newest, oldest };

    struct Patch {
        IdRange ids;
        SharedPart part; ///< Null where no part covers the ids.
    };

    explicit Coverage(Prefer prefer = Prefer::newest) : prefer_(prefer) {}

    /// Lays `part` over its ids, wherever it is preferred to what is there.
    void add(const SharedPart& part);
    void clear() { patches_.assign(1, {}); }

    /// In order, with no gaps, from id 0 to no end.
    [[nodiscard]] std::span<const Patch> patches() const { return patches_; }
    [[nodiscard]] const Patch& patch_at(MonsterId id) const;

private:
    Prefer prefer_;
    std::vector<Patch> patches_{Patch{}};
    std::vector<Patch> scratch_;
};

} // namespace buckshot::crowd
