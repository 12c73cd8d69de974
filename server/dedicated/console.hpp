#pragma once

#include "server/dedicated/live_settings.hpp"

#include <deque>

namespace buckshot::dedicated {

/// Runs the operator's commands, whether they are typed at the dedicated server or sent with --command.
class Console {
public:
    static constexpr std::size_t max_line_bytes = 1024;

    /// The answers to typed commands go to `log`.
    Console(server::Server& server, LiveSettings& settings, server::Log log)
        : server_(server), settings_(settings), log_(std::move(log)) {}

    /// Buffers typed text as it arrives, and runs each complete line.
    void feed(std::string_view text);
    /// Logs the answers to typed commands that have come since the last call.
    void update();
    /// Runs a command that another program has sent, and logs it unless it only asks for information.
    /// `reload` applies `config`, if there is one, in place of the server's own file.
    Reply run_sent(std::string_view line, const std::optional<storage::ConfigFile>& config);

    [[nodiscard]] bool quit_asked() const { return quit_asked_; }

private:
    struct Call;
    struct Command;
    static std::span<const Command> commands();
    static const Command* find_command(std::string_view line);

    Reply run(std::string_view line, const std::optional<storage::ConfigFile>& config);

    static void help(Call& call);
    static void status(Call& call);
    static void list_bans(Call& call);
    static void say(Call& call);
    static void mode(Call& call);
    static void restart(Call& call);
    static void pause(Call& call);
    static void resume(Call& call);
    static void invite(Call& call);
    static void save(Call& call);
    static void reload(Call& call);
    static void quit(Call& call);

    server::Server& server_;
    LiveSettings& settings_;
    server::Log log_;
    std::string line_;
    std::deque<Reply> typed_replies_;                    ///< Those that are not complete yet.
    std::vector<std::function<void()>> awaiting_invite_; ///< Each answers a command once the invite is known.
    bool quit_asked_ = false;
};

} // namespace buckshot::dedicated
