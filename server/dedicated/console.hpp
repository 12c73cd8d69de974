#pragma once

#include "server/app/server.hpp"

namespace buckshot::dedicated {

/// Runs the commands that the operator types at the dedicated server's console.
class Console {
public:
    static constexpr std::size_t max_line_bytes = 1024;

    Console(server::Server& server, server::Log reply) : server_(server), reply_(std::move(reply)) {}

    /// Buffers text as it arrives, and runs each complete line.
    void feed(std::string_view text);
    [[nodiscard]] bool quit_asked() const { return quit_asked_; }

private:
    struct Command;
    static std::span<const Command> commands();

    void run(std::string_view line);
    const server::PlayerSlot& find_player(std::string_view id_or_name);

    void help(std::string_view);
    void status(std::string_view);
    void say(std::string_view text);
    void kick(std::string_view who);
    void ban(std::string_view who);
    void unban(std::string_view who);
    void mode(std::string_view id);
    void restart(std::string_view);
    void quit(std::string_view);

    server::Server& server_;
    server::Log reply_;
    std::string line_;
    bool quit_asked_ = false;
};

} // namespace buckshot::dedicated
