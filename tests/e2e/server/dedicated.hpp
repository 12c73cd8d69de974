#pragma once

#include "client/net/game_client.hpp"
#include "tests/e2e/process.hpp"
#include "tests/support/loopback.hpp"

namespace buckshot {

/// The text of the value of `key`, up to the end of its line.
inline std::string value_of(const std::string& json, const std::string& key) {
    const std::size_t at = json.find('"' + key + "\": ");
    if (at == std::string::npos) {
        return "missing";
    }
    const std::size_t start = at + key.size() + 4;
    return json.substr(start, json.find_first_of(",\n", start) - start);
}

struct Dedicated : testing::Test {
    TempDirectory files;
    std::optional<Process> server;
    std::uint16_t port = 0;

    [[nodiscard]] Strings command(Strings arguments) const {
        arguments.insert(arguments.begin(), {BUCKSHOT_SERVER_PROGRAM, "--bind", "127.0.0.1", "--port",
                                             std::to_string(port), "--data-dir", files.path});
        return arguments;
    }

    [[nodiscard]] std::string address() const { return "127.0.0.1:" + std::to_string(port); }

    void start(const Strings& arguments = {}, const Process::Streams& streams = {}) {
        server.emplace(command(arguments), Strings{}, streams);
        const std::string_view ready = "listening on 127.0.0.1:";
        if (!eventually([&] { return contains(server->out(), ready) && server->out().ends_with('\n'); })) {
            throw std::runtime_error("the server did not start: " + server->err());
        }
        const std::string out = server->out();
        port = static_cast<std::uint16_t>(std::stoi(out.substr(out.find(ready) + ready.size())));
    }

    [[nodiscard]] GameClient player(const std::string& name) const {
        return {connect_udp({"127.0.0.1", port}, loopback_ip), {.name = name, .auto_ready = true}};
    }

    [[nodiscard]] Process bots(Strings arguments) const {
        arguments.insert(arguments.begin(),
                         {BUCKSHOT_BOT_PROGRAM, "--bind", "127.0.0.1", "--connect", address()});
        return Process(arguments);
    }

    static bool play_until(GameClient& client, const std::function<bool()>& done) {
        return eventually([&] {
            client.update(Clock::now(), {});
            return done();
        });
    }

    static bool enters_run(GameClient& client) {
        return play_until(client, [&] { return client.in_run(); });
    }

    static bool is_disconnected(GameClient& client, EndReason reason) {
        return play_until(client, [&] { return client.state() == ConnectionState::ended; }) &&
               client.end_reason() == reason;
    }
};

} // namespace buckshot
