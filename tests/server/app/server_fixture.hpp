#pragma once

#include "tests/support/lan.hpp"
#include "tests/support/raw_client.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {

/// Players take no damage, so a run lasts until a test ends it.
inline constexpr MatchSettings practice{.seed = 1, .practice = true};
inline constexpr Ip elsewhere{0x0A000007};

/// A Lan with helpers for tests of the server.
struct ServerFixture : Lan {
    explicit ServerFixture(const MatchSettings& match = practice, const ListenSettings& listen = {})
        : Lan(match, listen) {
        step = tick_duration;
    }

    /// Joins without marking the player ready, and waits for the server's answer.
    Guest& enter(std::string name, std::string password = "", Ip address = loopback_ip) {
        Guest& guest = join({std::move(name), std::move(password)}, {}, address);
        run(300ms);
        return guest;
    }

    RawClient raw(const Join& request, Ip address = elsewhere,
                  const Identity& identity = Identity::generate()) {
        RawClient client{.transport = network.client(address), .request = request, .identity = identity};
        run_with(client, 100ms);
        return client;
    }

    /// Runs for `time`, updating `client` and calling `act` before each tick.
    void run_with(RawClient& client, Duration time, const std::function<void()>& act = [] {}) {
        run_until(time, [&] {
            client.update(now);
            act();
            return false;
        });
    }

    [[nodiscard]] MatchPhase phase() { return server.match().phase(); }
    [[nodiscard]] int human_count() { return server.roster().human_count(); }
    [[nodiscard]] const PredictedPlayer& predicted(PlayerId id) {
        return world().predicted(*world().find(id));
    }
};

inline testing::AssertionResult ended(const Guest& guest, EndReason how) {
    if (guest.session.state() != ConnectionState::ended) {
        return testing::AssertionFailure() << "it has not ended";
    }
    return testing::AssertionResult(guest.session.end_reason() == how) << guest.session.end_message();
}

inline bool joined(const Guest& guest) {
    return guest.session.state() == ConnectionState::joined;
}

inline std::ptrdiff_t chat_lines(const Guest& guest, const std::string& text) {
    return std::ranges::count(guest.session.chat(), text, &ChatLine::text);
}

} // namespace buckshot::test
