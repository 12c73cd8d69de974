#pragma once

#include "common/base/histogram.hpp"
#include "common/net/server_search.hpp"
#include "common/program/report.hpp"
#include "server/host/match.hpp"

namespace buckshot::dedicated {

Report match_report(const host::Match& match, const TimingHistogram& tick_times, std::uint64_t late_ticks);
Report status_report(const FoundServer& server);

} // namespace buckshot::dedicated
