#pragma once

#include "tests/support/lan.hpp"
#include "tests/support/raw_client.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {

/// Nobody is hurt, so a run lasts until a test ends it.
inline constexpr MatchSettings practice{.seed = 1, .practice = true};
inline constexpr Ip elsewhere{0x0A000007};

/// A Lan with the short cuts that tests of the host need.
struct Party : Lan {
    explicit Party(const MatchSettings& match = practice, const ListenSettings& listen = {})
        : Lan(match, listen) {
        step = tick_duration;
    }

    /// Joins without getting ready, and waits for the server's answer.
    Guest& enter(std::string name, std::string password = "", Ip address = loopback_ip) {
        Guest& guest = join({std::move(name), std::move(password)}, {}, address);
        run(300ms);
        return guest;
    }

    RawClient raw(const Join& request, Ip address = elsewhere) {
        RawClient client{network.client(address), request};
        run_with(client, 100ms);
        return client;
    }

    /// Runs on, and calls `act` before each tick.
    void run_with(RawClient& client, Duration time, const std::function<void()>& act = [] {}) {
        run_until(time, [&] {
            client.update(now);
            act();
            return false;
        });
    }

    [[nodiscard]] Phase phase() { return server.match().phase(); }
    [[nodiscard]] int people() { return server.roster().people(); }
    [[nodiscard]] const Body& body(PlayerId id) { return world().body(*world().find(id)); }
};

inline testing::AssertionResult ended(const Guest& guest, Ending how) {
    if (guest.session.state() != LinkState::ended) {
        return testing::AssertionFailure() << "it has not ended";
    }
    return testing::AssertionResult(guest.session.ending() == how) << guest.session.ending_message();
}

inline bool joined(const Guest& guest) {
    return guest.session.state() == LinkState::joined;
}

inline std::ptrdiff_t lines_heard(const Guest& guest, const std::string& text) {
    return std::ranges::count(guest.session.chat(), text, &ChatLine::text);
}

} // namespace buckshot::test
