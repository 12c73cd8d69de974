#include "common/platform/local_time.hpp"

#include <fmt/format.h>

#include <array>
#include <ctime>

namespace buckshot {

std::string format_local_time(const char* format) {
    return format_local_time(format, wall_time());
}

std::string format_local_time(const char* format, WallTime time) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm local{};
    localtime_r(&seconds, &local);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

WallTime wall_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string format_wall_time(WallTime time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

std::optional<WallTime> parse_wall_time(std::string_view text) {
    using namespace std::chrono;
    const std::string terminated(text);
    for (const char* format : {"%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d"}) {
        std::tm parts{};
        if (strptime(terminated.c_str(), format, &parts) != terminated.c_str() + terminated.size()) {
            continue;
        }
        const year_month_day date = year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
        // The range keeps out two-digit years, and times that an offset would push to five digits.
        if (date.ok() && date.year() >= 1970y && date.year() < 9999y) {
            return sys_days(date) + hours(parts.tm_hour) + minutes(parts.tm_min) +
                   seconds(parts.tm_sec - parts.tm_gmtoff);
        }
    }
    return std::nullopt;
}

} // namespace buckshot
