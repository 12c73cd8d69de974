#pragma once

#include "common/platform/local_socket.hpp"
#include "server/dedicated/console.hpp"

#include <list>

// How --command reaches a running server. Each server has a socket in its data directory, named after the
// address that it listens on. A connection carries one JSON request and then one JSON answer.

namespace buckshot::dedicated {

/// The server's end. It never waits, so a stalled caller cannot stall the game.
class CommandSocket {
public:
    static constexpr std::size_t max_callers = 8;
    static constexpr Duration caller_timeout = 10s;

    /// Also removes the sockets that dead servers have left. Throws a RuntimeError.
    CommandSocket(const std::filesystem::path& data_dir, Ip bind, std::uint16_t port);

    /// Runs the commands that have arrived, and sends the answers that are complete.
    void update(Console& console, Instant now);
    /// Takes no more commands. Whoever sent `quit` stays connected, and so waits, until this object is
    /// destroyed.
    void stop_listening() { listener_.reset(); }

private:
    struct Caller {
        LocalStream stream;
        Instant connected;
        std::string request{};
        std::optional<Reply> reply{};
        std::optional<std::string> unsent{};
    };

    /// Returns whether the whole answer has been sent.
    static bool serve(Caller& caller, Console& console);

    std::optional<LocalListener> listener_;
    std::list<Caller> callers_;
};

struct CommandAnswer {
    std::vector<std::string> lines;
    std::string error; ///< Empty if the command succeeded.
};

/// The caller's end: sends `options.command` to the server on its data directory. A port other than 0 chooses
/// the server if it was given, and then an address if several have that port.
class CommandCall {
public:
    /// Throws a RuntimeError unless exactly one such server is running.
    explicit CommandCall(const ServerOptions& options);

    /// Waits up to `timeout`, and returns the answer if it has come. Throws a RuntimeError if the server has
    /// gone.
    std::optional<CommandAnswer> poll(Duration timeout);

private:
    LocalStream stream_;
    std::string unsent_;
    std::string received_;
};

} // namespace buckshot::dedicated
