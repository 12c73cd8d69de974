#pragma once

#include <cstdint>

namespace buckshot {

using Seed = std::uint64_t;

/// Hashes two numbers into one, for deriving one seed from another.
constexpr Seed mix(Seed seed, std::uint64_t salt) {
    Seed bits = seed + (salt + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
}

/// Seeded random numbers (SplitMix64). The standard distributions differ between libraries; these do not.
struct Random {
    Seed seed = 0;
    std::uint64_t drawn = 0;

    constexpr std::uint64_t next() { return mix(seed, drawn++); }
    /// From 0 up to, but not including, 1.
    constexpr float next_float() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
    constexpr float range(float low, float high) { return low + (high - low) * next_float(); }
    /// From 0 up to, but not including, `bound`.
    template <typename Integer>
    constexpr Integer next_int(Integer bound) {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
    }
    constexpr bool chance(float probability) { return next_float() < probability; }
    constexpr bool operator==(const Random&) const = default;
};

} // namespace buckshot
