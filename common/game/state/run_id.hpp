#pragma once

#include <cstdint>

namespace buckshot {

/// A random number that names a run. A campaign keeps it however often it is saved, resumed or retried.
enum class RunId : std::uint64_t { none = 0 };

} // namespace buckshot
