#include "tests/support/accuracy.hpp"

namespace buckshot::test {

void Accuracy::record(const sim::World& world) {
    if (history_.size() == ticks_per_second) {
        history_.pop_front();
    }
    history_.push_back(world.state.entities);
    newest_ = world.tick;
}

void Accuracy::compare(const View& view) {
    const auto tick = static_cast<Tick>(view.tick);
    const std::ptrdiff_t index = std::ssize(history_) - 1 - (newest_ - tick);
    if (index < 0 || index + 1 >= std::ssize(history_)) {
        return;
    }
    const Entities& before = history_[index];
    const Entities& after = history_[index + 1];
    const Vec2 player = view.find(view.primary_id())->position;
    const Aabb screen = view_around(player, tuning::standard_view);
    ++frames_;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const auto later =
            screen.contains(before.position[i]) ? after.find_living(before.id[i]) : std::nullopt;
        if (!later || before.active_tick[i] > tick) {
            continue;
        }
        ++in_view_;
        speed_sum_ += length(before.velocity[i]);
        const Vec2 actual =
            lerp(before.position[i], after.position[*later], static_cast<float>(view.tick - tick));
        const auto drawn = std::ranges::lower_bound(view.entities, before.id[i], {}, &EntityView::id);
        if (drawn == view.entities.end() || drawn->id != before.id[i]) {
            ++missing_;
            continue;
        }
        Histogram& errors = distance(actual, player) <= near_radius ? near_ : far_;
        ++errors[std::min(static_cast<std::size_t>(distance(drawn->position, actual) / bucket_size),
                          errors.size() - 1)];
    }
}

float Accuracy::p99(std::uint64_t near_weight, std::uint64_t far_weight) const {
    const auto count = [&](std::size_t bucket) {
        return near_[bucket] * near_weight + far_[bucket] * far_weight;
    };
    std::uint64_t total = 0;
    for (std::size_t bucket = 0; bucket < near_.size(); ++bucket) {
        total += count(bucket);
    }
    std::size_t buckets = 0;
    for (std::uint64_t within = 0; within * 100 < total * 99; ++buckets) {
        within += count(buckets);
    }
    return static_cast<float>(buckets) * bucket_size;
}

} // namespace buckshot::test
