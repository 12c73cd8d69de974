#pragma once

#include "common/game/defs/tuning.hpp"

#include <span>
#include <vector>

namespace buckshot {

/// A uniform grid of entity positions at one tick, for broad-phase neighbour and hit queries. Entries are
/// sorted by cell in row-major order, so adjacent cells in a row form one contiguous span of each array.
class SpatialGrid {
public:
    static constexpr float cell_size = 32;
    static constexpr int side = static_cast<int>(tuning::world_size / cell_size) + 1;
    /// The arrays extend this far past the last entry, so that a loop may read whole SIMD lanes.
    static constexpr std::size_t padding = 8;

    struct Entry {
        EntityId id = 0;
        Vec2 position;
        float radius = 0;
        bool solid = true; ///< Whether flocking steers other entities around this one.

        bool operator==(const Entry&) const = default;
    };

    /// Replaces the contents with `entry_at(0)` to `entry_at(count - 1)`: a counting sort.
    template <typename EntryAt>
    void fill(std::size_t count, EntryAt entry_at) {
        clear(count);
        for (std::size_t i = 0; i < count; ++i) {
            cells_[i] = cell_of(entry_at(i).position);
        }
        sort_by_cell();
        float largest_radius = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const Entry entry = entry_at(ids_[index]);
            ids_[index] = entry.id;
            xs_[index] = entry.position.x;
            ys_[index] = entry.position.y;
            radii_[index] = entry.radius;
            solid_radii_[index] = entry.solid ? entry.radius : -tuning::world_size;
            largest_radius = std::max(largest_radius, entry.radius);
        }
        largest_radius_ = largest_radius;
    }

    /// Calls `visit(begin, end)` with index ranges that include every entry that touches `box`.
    template <typename Visit>
    void for_each_span(Aabb box, Visit visit) const {
        if (starts_.empty()) {
            return;
        }
        box = box.expanded(largest_radius_);
        const std::size_t west = cell_coordinate(box.min.x);
        const std::size_t east = cell_coordinate(box.max.x);
        for (std::size_t row = cell_coordinate(box.min.y), last = cell_coordinate(box.max.y); row <= last;
             ++row) {
            visit(std::size_t{starts_[row * side + west]}, std::size_t{starts_[row * side + east + 1]});
        }
    }

    /// Calls `visit(entry)` for every entry that touches `box`, and for some that are only near it.
    template <typename Visit>
    void for_each_near(Aabb box, Visit visit) const {
        for_each_span(box, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                visit(Entry{ids_[i], {xs_[i], ys_[i]}, radii_[i], solid_radii_[i] > 0});
            }
        });
    }

    [[nodiscard]] std::span<const float> xs() const { return xs_; }
    [[nodiscard]] std::span<const float> ys() const { return ys_; }
    /// The radius of each solid entry. Other entries get a large negative value, so they overlap nothing.
    [[nodiscard]] std::span<const float> solid_radii() const { return solid_radii_; }
    void hash(auto& hasher) const { hasher(ids_, xs_, ys_, radii_, solid_radii_); }
    bool operator==(const SpatialGrid&) const = default;

private:
    static std::uint32_t cell_coordinate(float coordinate) {
        return static_cast<std::uint32_t>(
            std::min(std::max(static_cast<int>(coordinate * (1 / cell_size)), 0), side - 1));
    }
    static std::uint16_t cell_of(Vec2 position) {
        return static_cast<std::uint16_t>(cell_coordinate(position.y) * side + cell_coordinate(position.x));
    }
    void clear(std::size_t count);
    /// Fills `starts_`, and leaves the order of the entries in `ids_`. Scattering only that, and then writing
    /// the other arrays from front to back, is kinder to the cache.
    void sort_by_cell();

    std::vector<std::uint16_t> cells_;  ///< Of each entry, in the order that they were given.
    std::vector<std::uint32_t> starts_; ///< Index of each cell's first entry, then the total count.
    std::vector<EntityId> ids_;
    std::vector<float> xs_;
    std::vector<float> ys_;
    std::vector<float> radii_;
    std::vector<float> solid_radii_;
    float largest_radius_ = 0;
};

} // namespace buckshot
