// Plays hours of game time at full speed while players come, go, drop and return at random.
// Fails if the heap grows or the server stops admitting players.

#include "common/base/error.hpp"
#include "common/cli/main_wrapper.hpp"
#include "tests/support/lan.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>

/// Present only under a sanitizer, whose allocator mallinfo2 cannot see.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace buckshot::test {
namespace {

constexpr int rounds = 12;
constexpr int max_players = 4;
constexpr std::uint32_t addresses = 64;
constexpr Duration frame_time = 3 * tick_duration;
constexpr Duration longest_run = 3min;
/// A horde soon costs far more a tick than the other modes do.
constexpr Duration longest_horde = 1min;
/// Buffers that are kept from run to run may still grow to fit a new peak entity count.
constexpr std::size_t allowed_growth = 64 * 1024;

/// glibc counts the few small blocks that it caches as in use. With that cache full, they are a constant.
void fill_allocator_cache() {
    std::vector<Bytes> blocks;
    for (std::size_t size = 8; size < 1100; size += 16) {
        blocks.insert(blocks.end(), 8, Bytes(size));
    }
}

std::size_t heap_in_use() {
    if (__sanitizer_get_current_allocated_bytes != nullptr) {
        return __sanitizer_get_current_allocated_bytes();
    }
    fill_allocator_cache();
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

std::size_t resident_bytes() {
    std::size_t total_pages = 0;
    std::size_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> total_pages >> resident_pages;
    return resident_pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

class Soak {
public:
    Soak() { lan_.step = frame_time; }

    void churn(Duration time) {
        for (const Instant end = lan_.now + time; lan_.now < end && !stop_requested();) {
            do_random_action();
            lan_.run(std::min<Duration>(1s + random_.next_int(12) * 1s, end - lan_.now));
            lan_.guests.remove_if(
                [](const Guest& guest) { return guest.session.state() == ConnectionState::ended; });
            lan_.log.clear();
        }
    }

    /// Brings the server to the same state each time, by starting a new run with one new player who then
    /// leaves. Returns the heap bytes in use.
    std::size_t measure_heap() {
        while (!lan_.guests.empty()) {
            remove(lan_.guests.front());
        }
        lan_.step = 1s;
        lan_.run(3min);
        lan_.step = frame_time;
        if (lan_.server.roster().human_count() > 0) {
            throw RuntimeError("a player slot was never freed");
        }
        lan_.server.match().choose_mode(Mode::classic);
        remove(lan_.play()); // Throws if the server no longer admits players, or no run begins.
        lan_.run(1s);
        lan_.log.clear();
        return heap_in_use();
    }

    [[nodiscard]] std::string summary() {
        const server::Totals& totals = lan_.server.match().totals();
        return fmt::format("{} ticks, {} runs, {} kills, {} joins, {} rejoins", totals.ticks, totals.runs,
                           totals.kills, joins_, rejoins_);
    }

private:
    void do_random_action() {
        if (lan_.guests.empty() || (std::ssize(lan_.guests) <= max_players && random_.chance(0.2F))) {
            join();
            return;
        }
        Guest& guest = *std::next(lan_.guests.begin(), random_.next_int(std::ssize(lan_.guests)));
        switch (random_.next_int(8)) {
        case 0:
        case 1: remove(guest); break; // The server gets no Leave message if the connection is cut.
        case 2: guest.simulator->set_conditions({.cut = true}); break;
        case 3: guest.session.say("still here"); break;
        default: guest.simulator->set_conditions(bad_wifi); break;
        }
        server::Match& match = lan_.server.match();
        match.choose_mode(random_.chance(0.3F) ? Mode::campaign : modes[random_.next_int(modes.size())].mode);
        if (match.phase() == MatchPhase::playing &&
            match.world()->tick >
                to_ticks(match.world()->settings.mode == Mode::horde ? longest_horde : longest_run)) {
            lan_.server.restart();
        }
    }

    void join() {
        Guest& guest =
            lan_.join({.name = "Guest", .autoplay = true}, {}, Ip::v4(1 + random_.next_int(addresses)));
        guest.frame_time = frame_time;
    }

    void remove(const Guest& guest) {
        joins_ += guest.session.self() != PlayerId::none ? 1 : 0;
        rejoins_ += static_cast<int>(guest.reported("rejoins"));
        lan_.remove(guest);
    }

    Lan lan_{{.seed = 1, .bots = 1}, {.max_players = max_players}};
    Random random_{1};
    int joins_ = 0;
    int rejoins_ = 0;
};

void run(std::span<const std::string> arguments) {
    const double hours = arguments.size() == 1 ? std::strtod(arguments[0].c_str(), nullptr) : 0;
    if (std::isnan(hours) || hours <= 0 || hours > 10'000) {
        throw UsageError("usage: buckshot_soak HOURS (of game time, at most 10000)");
    }
    const std::chrono::duration<double, std::ratio<3600>> round_time(hours / rounds);
    Soak soak;
    std::size_t baseline_heap = 0;
    for (int round = 1; round <= rounds && !stop_requested(); ++round) {
        soak.churn(std::chrono::duration_cast<Duration>(round_time));
        const std::size_t heap = soak.measure_heap();
        fmt::print("{:6.2f} h: heap {} kB, resident {} kB; {}\n", round * round_time.count(), heap / 1000,
                   resident_bytes() / 1000, soak.summary());
        std::fflush(stdout);
        if (round <= rounds / 4) {
            baseline_heap = std::max(baseline_heap, heap);
        } else if (heap > baseline_heap + allowed_growth) {
            throw RuntimeError(
                fmt::format("the heap grew by {} bytes after the first quarter", heap - baseline_heap));
        }
    }
}

} // namespace
} // namespace buckshot::test

int main(int argc, char** argv) {
    return buckshot::run_program("buckshot_soak", argc, argv, buckshot::test::run);
}
