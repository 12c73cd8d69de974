#pragma once

#include <string>

namespace buckshot {

/// The date and time in the user's time zone, in a `strftime` format such as "%Y-%m-%d".
std::string format_local_time(const char* format);

} // namespace buckshot
