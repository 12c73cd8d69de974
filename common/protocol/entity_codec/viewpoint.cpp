#include "common/protocol/entity_codec/viewpoint.hpp"

#include "common/base/simd.hpp"

#include <span>

namespace buckshot::entity_codec {
namespace {

constexpr std::size_t batch_size = 512;

/// Appends the visible ones among `count` entities from `first`. No loop branches on whether an entity is
/// visible, since the processor could not predict that.
BUCKSHOT_SIMD void append_visible(const Entities& entities, std::size_t first, std::size_t count,
                                  const Viewpoint& viewpoint, std::vector<VisibleEntity>& visible) {
    const std::span<const Vec2> positions = std::span(entities.position).subspan(first, count);
    std::array<std::uint32_t, batch_size> seen{};
    for (const Aabb view : viewpoint.views) {
        const Aabb area = view.expanded(viewpoint.margin);
        for (std::size_t i = 0; i < count; ++i) {
            seen[i] |= static_cast<unsigned>(area.inset_of({positions[i].x, positions[i].y}) >= 0);
        }
    }
    for (std::size_t i = 0; viewpoint.seeks_stragglers && i < count; ++i) {
        seen[i] |= static_cast<unsigned>(entities.appearance[first + i].has(EntityFlag::straggler));
    }

    // `seen` becomes a list of indices. Each is written, and stays only if its entity was seen.
    std::size_t kept = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t stays = seen[i];
        seen[kept] = static_cast<std::uint32_t>(first + i);
        kept += stays;
    }
    visible.resize(visible.size() + kept);
    std::ranges::transform(
        std::span(seen).first(kept), std::span(visible).last(kept).begin(),
        [ids = std::span(entities.id)](std::uint32_t index) { return VisibleEntity{ids[index], index}; });
}

} // namespace

void find_visible(const Entities& entities, const Viewpoint& viewpoint, std::vector<VisibleEntity>& visible) {
    visible.clear();
    for (std::size_t first = 0; first < entities.size(); first += batch_size) {
        append_visible(entities, first, std::min(batch_size, entities.size() - first), viewpoint, visible);
    }
}

} // namespace buckshot::entity_codec
