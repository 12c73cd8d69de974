#pragma once

#include "common/math/angle.hpp"

#include <chrono>
#include <vector>

namespace buckshot::render {

/// Time since the scene was made. Nearly every motion is a function of it and of the moment when that
/// motion began, so none depends on the frame rate.
using SceneTime = std::chrono::duration<double>;

inline constexpr SceneTime long_ago{-1e6};

/// The share of `length` that has gone by since `start`. It runs on past 1.
inline float progress(SceneTime now, SceneTime start, SceneTime length) {
    return static_cast<float>((now - start) / length);
}

/// 1 at `start`, falling to 0 over `length`.
inline float fading(SceneTime now, SceneTime start, SceneTime length) {
    return std::clamp(1 - progress(now, start, length), 0.0F, 1.0F);
}

/// How far a repeating motion has come, 0 to 1.
inline float cycle(SceneTime now, SceneTime period, float phase = 0) {
    const double turns = now / period + static_cast<double>(phase);
    return static_cast<float>(turns - std::floor(turns));
}

/// Whether something that blinks is on, as it is for the first half of each `period`.
inline bool blink(SceneTime now, SceneTime period) {
    return cycle(now, period) < 0.5F;
}

/// Swings from -1 to 1 and back.
inline float swing(SceneTime now, SceneTime period, float phase = 0) {
    return sine(tau * cycle(now, period, phase));
}

/// Which of `count` frames a repeating motion shows.
inline std::size_t frame_at(SceneTime now, SceneTime period, int count, float phase = 0) {
    return static_cast<std::size_t>(static_cast<int>(cycle(now, period, phase) * static_cast<float>(count)) %
                                    count);
}

/// `share` rounded up to one of a few levels, since 8-bit light fades in steps.
inline float stepped(float share, float levels) {
    return std::ceil(std::clamp(share, 0.0F, 1.0F) * levels) / levels;
}

/// Rises from 0 to 1 and falls back, like something thrown, as `share` goes from 0 to 1.
inline float arc(float share) {
    return std::max(0.0F, 4 * share * (1 - share));
}

/// Goes from 0 to 1 as `share` does, but fast at first and coming to rest.
inline float ease_out(float share) {
    return share * (2 - share);
}

/// The newest `Capacity` things that were added.
template <typename Thing, std::size_t Capacity>
class Recent {
public:
    static constexpr std::size_t capacity = Capacity;

    void add(const Thing& thing) {
        if (things_.size() < Capacity) {
            things_.push_back(thing);
        } else {
            things_[oldest_] = thing;
            oldest_ = (oldest_ + 1) % Capacity;
        }
    }
    void clear() {
        things_.clear();
        oldest_ = 0;
    }
    [[nodiscard]] std::size_t size() const { return things_.size(); }
    /// From the oldest to the newest.
    [[nodiscard]] const Thing& operator[](std::size_t i) const { return things_[(oldest_ + i) % Capacity]; }
    /// In no order.
    [[nodiscard]] auto begin() const { return things_.begin(); }
    [[nodiscard]] auto end() const { return things_.end(); }

private:
    std::vector<Thing> things_;
    std::size_t oldest_ = 0;
};

} // namespace buckshot::render
