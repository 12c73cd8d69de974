#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace buckshot {

/// The date and time in the user's time zone, in a `strftime` format such as "%Y-%m-%d".
std::string format_local_time(const char* format);

/// A time by the calendar, which keeps its meaning when it is stored. Timers use an Instant instead.
using WallTime = std::chrono::sys_seconds;
/// `wall_time`, or a test's stand-in for it.
using WallClock = std::function<WallTime()>;

WallTime wall_time();
/// As above, for any time.
std::string format_local_time(const char* format, WallTime time);

/// RFC 3339 in UTC: "2030-01-31T18:00:00Z".
std::string format_wall_time(WallTime time);
/// Also accepts an offset in place of the Z, and a date alone, which means its first second in UTC.
std::optional<WallTime> parse_wall_time(std::string_view text);

} // namespace buckshot
