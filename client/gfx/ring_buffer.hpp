#pragma once

#include <vector>

namespace buckshot::gfx {

/// The newest `Capacity` things that were added.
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
    /// From the oldest to the newest.
    [[nodiscard]] const Item& operator[](std::size_t i) const { return items_[(oldest_ + i) % Capacity]; }
    /// In no order.
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }

private:
    std::vector<Item> items_;
    std::size_t oldest_ = 0;
};

} // namespace buckshot::gfx
