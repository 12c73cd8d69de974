#include "client/profile/dates.hpp"

#include <algorithm>
#include <array>
#include <ctime>

namespace buckshot::profile {

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    std::array<char, sizeof "2026-12-25"> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &local)};
}

bool read_date(storage::TomlReader& row, std::string& date) {
    constexpr std::string_view shape = "0000-00-00";
    if (!row.require("date") || !row.text("date", date, 2 * shape.size())) {
        return false;
    }
    const auto digits_as_zero = [](char letter) { return letter >= '0' && letter <= '9' ? '0' : letter; };
    const bool good = std::ranges::equal(date, shape, {}, digits_as_zero);
    if (!good) {
        row.warn("date", "must be written as 2026-12-25");
    }
    return good;
}

} // namespace buckshot::profile
