#pragma once

#include "client/net/chat_commands.hpp"
#include "tests/support/lan.hpp"
#include "tests/support/raw_client.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {

/// Players take no damage, so a run lasts until a test ends it.
inline constexpr MatchSettings practice{.seed = 1, .practice = true};
inline constexpr Ip elsewhere = Ip::v4(0x0A000007);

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

    /// Like `enter`, with a given identity.
    Guest& enter_as(const Identity& identity, std::string name, Ip address = loopback_ip) {
        Guest& guest = join({.name = std::move(name), .identity = identity}, {}, address);
        run(300ms);
        return guest;
    }

    Guest& enter_as_admin(std::string name) {
        const Identity identity = Identity::generate();
        server.connections().admission().admins().add({identity.key(), name});
        return enter_as(identity, std::move(name));
    }

    /// Types a line in a guest's chat box, and returns the last line of their chat a moment later.
    std::string type(Guest& guest, std::string_view line) {
        submit_chat(guest.session, line);
        run(300ms);
        return guest.session.chat().empty() ? "" : guest.session.chat().back().text;
    }

    [[nodiscard]] std::ptrdiff_t log_lines_with(std::string_view words) const {
        return std::ranges::count_if(
            log, [words](const std::string& line) { return line.find(words) != std::string::npos; });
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
