#include "client/profile/dates.hpp"

#include "common/platform/local_time.hpp"

#include <algorithm>
#include <array>

namespace buckshot::profile {

std::string today() {
    return format_local_time("%Y-%m-%d");
}

bool read_date(storage::TomlReader& row, std::string& date) {
    constexpr std::string_view shape = "0000-00-00";
    if (!row.require("date") || !row.text("date", date, 2 * shape.size())) {
        return false;
    }
    const auto digits_as_zero = [](char letter) { return letter >= '0' && letter <= '9' ? '0' : letter; };
    const bool valid = std::ranges::equal(date, shape, {}, digits_as_zero);
    if (!valid) {
        row.warn("date", "must be written as 2026-12-25");
    }
    return valid;
}

} // namespace buckshot::profile
