#pragma once

#include <string>
#include <vector>

namespace buckshot::ui {

/// The name and size of each monitor that is plugged in, in the system's order.
std::vector<std::string> monitor_descriptions();

} // namespace buckshot::ui
