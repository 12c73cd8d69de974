#include "server/app/server_loop.hpp"

namespace buckshot::server {

TimingHistogram run_server_loop(Server& server, const std::function<bool()>& keep_going) {
    TimingHistogram tick_times;
    Duration work{};
    while (keep_going()) {
        const std::uint64_t ticks_before = server.match().totals().ticks;
        const Instant start = Clock::now();
        server.update(start);
        const Instant end = Clock::now();
        work += end - start;
        const auto ticks = static_cast<int>(server.match().totals().ticks - ticks_before);
        for (int i = 0; i < ticks; ++i) {
            tick_times.add(work / ticks);
        }
        if (ticks > 0 || server.match().phase() == MatchPhase::waiting) {
            work = {};
        }
        server.wait(end);
    }
    return tick_times;
}

} // namespace buckshot::server
