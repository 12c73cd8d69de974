#include "server/dedicated/console.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "server/dedicated/access_commands.hpp"
#include "server/dedicated/hosting_log.hpp"
#include "server/dedicated/people.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <utility>

namespace buckshot::dedicated {
namespace {

constexpr std::size_t max_departed_shown = 8;

std::string_view first_word(std::string_view line) {
    return line.substr(0, line.find_first_of(" \t"));
}

std::string describe_seat(const server::PlayerSlot& slot, bool spectator = false) {
    const LobbyPlayer& player = slot.player;
    std::string detail = "bot";
    if (!player.bot) {
        const std::string link = player.connected
                                     ? fmt::format("{}, {} ms", to_string(slot.address), player.ping_ms)
                                     : "may rejoin";
        detail = fmt::format("{}{}{}{}{}, key {}", link, spectator ? ", watching" : "",
                             player.extra ? ", shares a machine" : "", player.ready ? ", ready" : "",
                             player.admin ? ", admin" : "", fingerprint(slot.key));
    }
    return fmt::format("  {:>3}  {}  ({})", number_of(player.id), player.name, detail);
}

std::string describe_activity(server::Server& server) {
    const server::Match& match = server.match();
    if (match.phase() == MatchPhase::playing) {
        return fmt::format("wave {}, score {}{}", match.world()->wave, match.world()->score,
                           server.lobby().paused ? ", paused" : "");
    }
    const std::optional<ResumePoint> point = match.resume_point();
    return point ? fmt::format("in the lobby, to resume {} wave {}", point->in_lull ? "after" : "at",
                               point->wave)
                 : "in the lobby";
}

void set_paused(server::Server& server, bool paused, Reply& reply) {
    if (server.match().phase() != MatchPhase::playing) {
        throw UsageError("no run is in progress");
    }
    if (!server.set_paused(paused)) {
        throw UsageError(paused ? "the run is paused already" : "the run is not paused");
    }
    reply.say(paused ? "paused" : "resuming");
}

} // namespace

struct Console::Call {
    Console& console;
    server::Server& server;
    std::string_view argument;
    const std::optional<storage::ConfigFile>& config;
    Reply& reply;
};

struct Console::Command {
    std::vector<std::string_view> names; ///< Its own, and then its aliases.
    std::string_view argument;           ///< In brackets if it may be left out.
    std::string_view help;
    std::function<void(Call&)> run;
    bool only_informs = false;
};

std::span<const Console::Command> Console::commands() {
    namespace access = access_commands;
    const auto of = [](void (*command)(server::Server&, std::string_view, Reply&)) {
        return [command](Call& call) { command(call.server, call.argument, call.reply); };
    };
    static const std::vector<Command> all{
        {{"help", "?", "commands"}, "", "lists these commands", help, true},
        {{"status", "list", "players", "who"}, "", "shows the run, the players and the bans", status, true},
        {{"invite"}, "[REPLY|new]", "prints the invite, takes a friend's reply, or revokes it", invite},
        {{"say", "broadcast"}, "TEXT", "writes in everyone's chat", say},
        {{"kick"}, "PLAYER", "removes a player, by number, name or key", of(access::kick)},
        {{"ban"}, "WHO [TIME] [REASON]", "keeps out a player, key, address or range", of(access::ban)},
        {{"unban", "pardon"}, "WHO", "lifts a ban, by name, key, address or range", of(access::unban)},
        {{"bans", "banlist"}, "", "lists the bans", list_bans, true},
        {{"admin", "op"}, "[PLAYER|KEY]", "makes an admin, or lists them", of(access::admin)},
        {{"unadmin", "deop"}, "PLAYER|KEY", "takes an admin's rights away", of(access::unadmin)},
        {{"allow"}, "[PLAYER|KEY]", "adds to the allow list, or prints it", of(access::allow)},
        {{"disallow", "unallow"}, "PLAYER|KEY", "removes from the allow list", of(access::disallow)},
        {{"mode"}, "MODE", "chooses the next run's mode", mode},
        {{"restart"}, "", "begins a new run now", restart},
        {{"pause"}, "[on|off]", "pauses the run for everyone, or ends the pause", pause},
        {{"resume", "unpause"}, "", "ends the pause", resume},
        {{"save"}, "", "saves the campaign now", save},
        {{"reload"}, "", "applies the configuration file, the bans and the lists", reload},
        {{"quit", "stop", "exit", "shutdown"}, "", "tells the players and stops the server", quit},
    };
    return all;
}

const Console::Command* Console::find_command(std::string_view line) {
    std::string_view word = first_word(trim(line));
    word.remove_prefix(word.starts_with('/') ? 1 : 0); // As it is typed in the game's chat.
    for (const Command& command : commands()) {
        if (std::ranges::any_of(command.names,
                                [word](std::string_view name) { return is_same_name(name, word); })) {
            return &command;
        }
    }
    return nullptr;
}

void Console::feed(std::string_view text) {
    for (const char byte : text) {
        if (byte == '\n') {
            typed_replies_.push_back(run(std::exchange(line_, {}), std::nullopt));
            update();
        } else if (line_.size() <= max_line_bytes) {
            line_ += byte;
        }
    }
}

void Console::update() {
    if (!awaiting_invite_.empty() && !server_.hosting().invite.empty()) {
        for (const std::function<void()>& answer : std::exchange(awaiting_invite_, {})) {
            answer();
        }
    }
    for (Reply& reply : typed_replies_) {
        std::ranges::for_each(reply.take_lines(), log_);
        if (reply.complete() && !reply.error().empty()) {
            log_(reply.error());
        }
    }
    std::erase_if(typed_replies_, [](const Reply& reply) { return reply.complete(); });
}

Reply Console::run_sent(std::string_view line, const std::optional<storage::ConfigFile>& config) {
    if (const Command* const command = find_command(line); command != nullptr && !command->only_informs) {
        log_("command: " + clean_text(line, max_line_bytes));
    }
    return run(line, config);
}

Reply Console::run(std::string_view line, const std::optional<storage::ConfigFile>& config) {
    Reply reply;
    if (line.size() > max_line_bytes) {
        reply.fail(fmt::format("a line may be at most {} bytes long", max_line_bytes));
        return reply;
    }
    std::string spaced(trim(line));
    std::ranges::replace(spaced, '\t', ' ');
    const std::string text = clean_text(spaced, max_line_bytes);
    if (text.empty()) {
        return reply;
    }
    const std::string_view argument = trim(std::string_view(text).substr(first_word(text).size()));
    const Command* const command = find_command(text);
    if (command == nullptr) {
        reply.fail(fmt::format("unknown command \"{}\"; try help", clean_text(first_word(text), 40)));
    } else if (argument.empty() != command->argument.empty() && !command->argument.starts_with('[')) {
        reply.fail(std::string(trim(fmt::format("usage: {} {}", command->names.front(), command->argument))));
    } else {
        try {
            Call call{*this, server_, argument, config, reply};
            command->run(call);
        } catch (const UsageError& error) {
            reply.fail(error.what());
        }
    }
    return reply;
}

void Console::help(Call& call) {
    for (const Command& command : commands()) {
        const std::span aliases = std::span(command.names).subspan(1);
        call.reply.say(
            fmt::format("  {:<8} {:<19}  {}{}", command.names.front(), command.argument, command.help,
                        aliases.empty() ? "" : fmt::format(" (also: {})", fmt::join(aliases, " "))));
    }
}

void Console::status(Call& call) {
    const ServerStatus status = call.server.status();
    call.reply.say(fmt::format("{}: {}, {}, {}/{} players", status.name, status.mode,
                               describe_activity(call.server), status.players, status.max_players));
    for (const server::PlayerSlot& slot : call.server.roster().slots()) {
        call.reply.say(describe_seat(slot));
    }
    for (const server::PlayerSlot& slot : call.server.roster().spectators()) {
        call.reply.say(describe_seat(slot, /*spectator=*/true));
    }
    std::set<IdentityKey> shown;
    std::size_t departed = 0;
    for (const Person& person : recent_people(call.server.roster())) {
        if (shown.insert(person.key).second && !person.here && ++departed <= max_departed_shown) {
            call.reply.say(fmt::format("  {:>3}  {}  (left, {}, key {})", number_of(person.id), person.name,
                                       to_string(person.address.value_or(Ip{})), fingerprint(person.key)));
        }
    }
    for (std::string& line : access_commands::describe_bans(call.server.connections().bans())) {
        call.reply.say(std::move(line));
    }
}

void Console::list_bans(Call& call) {
    std::vector<std::string> lines = access_commands::describe_bans(call.server.connections().bans());
    call.reply.say(fmt::format("{} {} in force", lines.size(), lines.size() == 1 ? "ban" : "bans"));
    for (std::string& line : lines) {
        call.reply.say(std::move(line));
    }
}

void Console::say(Call& call) {
    if (decode_utf8(call.argument).size() > max_chat_length) {
        throw UsageError(fmt::format("a message may be at most {} characters long", max_chat_length));
    }
    call.server.connections().say_as_host(std::string(call.argument));
}

void Console::mode(Call& call) {
    const Mode chosen = parse_mode(call.argument);
    call.server.match().choose_mode(chosen);
    call.server.connections().announce({NoticeCode::next_run, std::string(def(chosen).id)});
}

void Console::restart(Call& call) {
    if (call.server.roster().human_count() == 0) {
        throw UsageError("nobody is here to play");
    }
    call.server.restart();
}

void Console::pause(Call& call) {
    if (call.argument.empty()) {
        const Lobby lobby = call.server.lobby();
        const bool ending_already = lobby.starts_in > 0;
        set_paused(call.server, !lobby.paused || ending_already, call.reply);
    } else if (is_same_name(call.argument, "on") || is_same_name(call.argument, "off")) {
        set_paused(call.server, is_same_name(call.argument, "on"), call.reply);
    } else {
        throw UsageError("usage: pause [on|off]");
    }
}

void Console::resume(Call& call) {
    set_paused(call.server, false, call.reply);
}

void Console::invite(Call& call) {
    server::Server& server = call.server;
    if (is_same_name(call.argument, "new")) {
        server.new_invite(call.reply.defer("the old invite is revoked, but will work again after a restart"));
    } else if (!call.argument.empty()) {
        server.accept_reply(call.argument);
        call.reply.say(describe_reply(server.hosting().replies.back(), server.hosting().port));
        return;
    }
    call.console.awaiting_invite_.emplace_back(
        [&server, reply = call.reply, finish = call.reply.defer("")]() mutable {
            for (std::string& line : describe_hosting(server.hosting())) {
                reply.say(std::move(line));
            }
            finish(std::nullopt);
        });
}

void Console::save(Call& call) {
    call.server.saves().save([reply = call.reply, finish = call.reply.defer("not saved")](
                                 const std::optional<std::string>& error) mutable {
        if (!error) {
            reply.say("saved");
        }
        finish(error);
    });
}

void Console::reload(Call& call) {
    call.console.settings_.reload(call.config, call.reply);
    access_commands::reload_lists(call.server, call.reply);
}

void Console::quit(Call& call) {
    call.console.quit_asked_ = true;
}

} // namespace buckshot::dedicated
