#pragma once

#include "common/base/histogram.hpp"
#include "common/cli/report.hpp"
#include "common/protocol/discovery/lan_discovery.hpp"
#include "server/match/match.hpp"

namespace buckshot::dedicated {

std::string name_of(Outcome outcome);

JsonObject match_report(const server::Match& match, const TimingHistogram& tick_times,
                        std::uint64_t late_ticks);
JsonObject status_report(const FoundServer& server);

} // namespace buckshot::dedicated
