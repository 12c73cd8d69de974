#pragma once

#include "server/host/log.hpp"

namespace buckshot::dedicated {

/// Writes each line to stdout at once, after the date and time.
host::Log console_log();

} // namespace buckshot::dedicated
