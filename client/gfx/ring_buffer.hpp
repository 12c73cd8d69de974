#pragma once

#include <vector>

namespace buckshot::gfx {

/// Keeps the newest `Capacity` items. When it is full, adding an item overwrites the oldest.
template <typename Item, std::size_t Capacity>
class RingBuffer {
public:
    static constexpr std::size_t capacity = Capacity;

    void add(const Item& item) {
        if (items_.size() < Capacity) {
            items_.push_back(item);
        } else {
            items_[oldest_] = item;
            oldest_ = (oldest_ + 1) % Capacity;
        }
    }
    void clear() {
        items_.clear();
        oldest_ = 0;
    }
    [[nodiscard]] std::size_t size() const { return items_.size(); }
    /// Index 0 is the oldest item.
    [[nodiscard]] const Item& operator[](std::size_t i) const { return items_[(oldest_ + i) % Capacity]; }
    /// Iteration order is unspecified.
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }

private:
    std::vector<Item> items_;
    std::size_t oldest_ = 0;
};

} // namespace buckshot::gfx
