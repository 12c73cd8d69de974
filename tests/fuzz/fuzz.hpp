#pragma once

#include "common/base/bytes.hpp"
#include "common/game/player/user_cmd.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <cstdio>
#include <cstdlib>

namespace buckshot::fuzz {

using FuzzInput = FuzzedDataProvider;

inline void require(bool condition, const char* description) {
    if (!condition) {
        std::fprintf(stderr, "broken: %s\n", description);
        std::abort();
    }
}

inline Bytes some_bytes(FuzzInput& data, std::size_t max) {
    return data.ConsumeBytes<std::uint8_t>(data.ConsumeIntegralInRange<std::size_t>(0, max));
}

/// Flips a few bits of a valid message, which reaches far deeper into a parser than random bytes do.
inline void flip_bits(FuzzInput& data, Bytes& bytes) {
    for (int flips = data.ConsumeIntegralInRange(0, 3); flips > 0 && !bytes.empty(); --flips) {
        bytes[data.ConsumeIntegralInRange<std::size_t>(0, bytes.size() - 1)] ^=
            data.ConsumeIntegral<std::uint8_t>();
    }
}

inline Intent some_intent(FuzzInput& data) {
    const auto bits = data.ConsumeIntegral<std::uint8_t>();
    const float heading = static_cast<float>(bits >> 3U) * tau / 32;
    const auto ability_bits = data.ConsumeIntegral<std::uint8_t>();
    return {direction(heading) * ((bits & 1U) != 0 ? 1.0F : 0.0F),
            Angle::from_radians(heading),
            (bits & 2U) != 0,
            (bits & 4U) != 0,
            (ability_bits & 1U) != 0,
            (ability_bits & 2U) != 0,
            (ability_bits & 4U) != 0,
            ability_bits / 16};
}

} // namespace buckshot::fuzz
