#pragma once

#include "common/math/random.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace buckshot {

enum class Mode : std::uint8_t { classic, horde, count };

struct ModeTraits {
    Mode mode;
    std::string_view id;    ///< Its name in flags, reports and files.
    std::string_view title; ///< Its name on screen.
    std::string_view blurb;
};

inline constexpr auto modes = std::to_array<ModeTraits>({
    {Mode::classic, "classic", "CLASSIC", "Two shells against a forest of spiders."},
    {Mode::horde, "horde", "HORDE", "How long can you stand against thousands?"},
});
static_assert(modes.size() == static_cast<std::size_t>(Mode::count));

constexpr const ModeTraits& traits(Mode mode) {
    return modes[static_cast<std::size_t>(mode)];
}

constexpr std::optional<Mode> find_mode(std::string_view id) {
    for (const ModeTraits& row : modes) {
        if (row.id == id) {
            return row.mode;
        }
    }
    return std::nullopt;
}

/// What kind of runs a server plays.
struct MatchSettings {
    Mode mode = Mode::classic;
    std::optional<Seed> seed; ///< Without one, each run draws its own.
    int bots = 0;
    bool practice = false;
    int first_wave = 1;
    int population = 0; ///< Horde: holds this many alive. 0 lets the crowd grow as usual.

    /// Whether a run may enter the high scores.
    [[nodiscard]] bool ranked() const { return !practice && first_wave == 1 && population == 0; }
    bool operator==(const MatchSettings&) const = default;
};

} // namespace buckshot
