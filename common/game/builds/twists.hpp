#pragma once

#include "common/game/builds/build.hpp"
#include "common/math/random.hpp"

#include <string>
#include <string_view>

namespace buckshot {

/// A named change to the campaign's rules. Peril level N has the first N, and the daily hunt has two.
enum class Twist : std::uint8_t {
    honour_guard,
    dear_wares,
    long_legs,
    sour_berries,
    no_rest,
    thick_hides,
    short_thread,
    teeming,
    long_fangs,
    last_breath,
    // Only in the daily hunt.
    heirloom,
    bad_penny,
    windfall,
    sharp_shot,
    count,
};

inline constexpr int max_peril = 10;
inline constexpr int max_loop = 99;

/// What twists do. Those of a run are combined into one.
struct TwistEffects {
    int extra_elites = 0; ///< In each wave.
    int price_percent = 100;
    float speed_bonus = 0;
    float berry_scale = 1;
    bool lull_heals = true;
    float boss_hp_scale = 1;
    int lives_lost = 0;
    float spawn_scale = 1;
    float damage_scale = 1;
    float coin_scale = 1;
    int pierce = 0;
    std::optional<RelicKind> first_relic; ///< Each player starts with a relic of this kind.

    bool operator==(const TwistEffects&) const = default;
};

struct TwistDef {
    Twist twist = Twist::honour_guard;
    std::string_view title;
    std::string_view description;
    void (*apply)(TwistEffects&) = nullptr;
};

extern const std::array<TwistDef, enum_count<Twist>> twist_defs;

inline const TwistDef& def(Twist twist) {
    return twist_defs[static_cast<std::size_t>(twist)];
}

/// A UTC date, in days from 1970-01-01.
enum class Day : std::uint16_t {};

Day day_of(std::chrono::system_clock::time_point time);
/// Such as "2027-01-31".
std::string to_string(Day day);

/// The campaign that everyone plays on one day, on normal.
struct DailyHunt {
    Seed seed = 0;
    Loadout loadout;
    std::array<Twist, 2> twists{}; ///< A hardship, then one that only the daily hunt has.
};

DailyHunt daily_hunt(Day day);

/// What sets a campaign apart besides its difficulty.
struct Stakes {
    int peril = 0; ///< From 1, on top of hard. 0 for none.
    std::optional<Day> daily;

    [[nodiscard]] std::vector<Twist> twists() const;
    [[nodiscard]] TwistEffects effects() const;
    bool operator==(const Stakes&) const = default;
};

} // namespace buckshot
