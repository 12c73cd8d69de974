#include "server/dedicated/console.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/cli/flags.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::dedicated {
namespace {

std::string number_of(const server::PlayerSlot& slot) {
    return std::to_string(static_cast<std::uint32_t>(slot.player.id));
}

std::string describe(const server::PlayerSlot& slot) {
    const LobbyPlayer& player = slot.player;
    std::string detail = "bot";
    if (!player.bot) {
        detail = player.connected ? fmt::format("{}, {} ms{}", to_string(slot.address), player.ping_ms,
                                                player.ready ? ", ready" : "")
                                  : "may rejoin";
    }
    return fmt::format("  {:>3}  {}  ({})", number_of(slot), player.name, detail);
}

} // namespace

struct Console::Command {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    void (Console::*run)(std::string_view);
};

std::span<const Console::Command> Console::commands() {
    static constexpr auto all = std::to_array<Command>({
        {"help", "", "lists these commands", &Console::help},
        {"status", "", "shows the run, the players and the bans", &Console::status},
        {"say", "TEXT", "writes in everyone's chat", &Console::say},
        {"kick", "PLAYER", "removes a player, by number or name", &Console::kick},
        {"ban", "PLAYER|ADDRESS", "removes everyone at that address and keeps them out", &Console::ban},
        {"unban", "ADDRESS|NAME", "lifts a ban", &Console::unban},
        {"mode", "MODE", "chooses the next run's mode", &Console::mode},
        {"restart", "", "begins a new run now", &Console::restart},
        {"quit", "", "tells the players and stops the server", &Console::quit},
    });
    return all;
}

void Console::feed(std::string_view text) {
    for (const char byte : text) {
        if (byte != '\n') {
            line_.append(line_.size() <= max_line_bytes ? 1 : 0, byte);
            continue;
        }
        try {
            run(std::exchange(line_, {}));
        } catch (const UsageError& error) {
            reply_(error.what());
        }
    }
}

void Console::run(std::string_view line) {
    if (line.size() > max_line_bytes) {
        throw UsageError(fmt::format("a line may be at most {} bytes long", max_line_bytes));
    }
    line = trim(line);
    if (line.empty()) {
        return;
    }
    const std::string_view name = line.substr(0, line.find_first_of(" \t"));
    const std::string argument = clean_text(trim(line.substr(name.size())), max_line_bytes);
    const auto command = std::ranges::find(commands(), name, &Command::name);
    if (command == commands().end()) {
        throw UsageError(fmt::format("unknown command \"{}\"; try help", clean_text(name, 40)));
    }
    if (argument.empty() != command->argument.empty()) {
        throw UsageError(fmt::format("usage: {} {}", command->name, command->argument));
    }
    (this->*command->run)(argument);
}

const server::PlayerSlot& Console::find_player(std::string_view id_or_name) {
    const auto slots = server_.roster().slots();
    // Ids are matched first, so that a player cannot avoid a kick by using another player's id as a name.
    auto slot = std::ranges::find(slots, id_or_name, number_of);
    if (slot == slots.end()) {
        slot = std::ranges::find(slots, id_or_name,
                                 [](const server::PlayerSlot& each) { return each.player.name; });
    }
    if (slot == slots.end() || slot->player.bot) {
        throw UsageError(fmt::format("no person here is \"{}\"; status lists them", id_or_name));
    }
    return *slot;
}

void Console::help(std::string_view /*argument*/) {
    for (const Command& command : commands()) {
        reply_(fmt::format("  {:<7} {:<14}  {}", command.name, command.argument, command.help));
    }
}

void Console::status(std::string_view /*argument*/) {
    const ServerStatus status = server_.status();
    const std::string activity =
        status.wave == 0 ? "in the lobby"
                         : fmt::format("wave {}, score {}", status.wave, server_.match().world()->score);
    reply_(fmt::format("{}: {}, {}, {}/{} players", status.name, status.mode, activity, status.players,
                       status.max_players));
    for (const server::PlayerSlot& slot : server_.roster().slots()) {
        reply_(describe(slot));
    }
    for (const server::Ban& ban : server_.connections().bans().all()) {
        reply_(fmt::format("  banned: {} {}", ban.addresses ? to_string(*ban.addresses) : "", ban.name));
    }
}

void Console::say(std::string_view text) {
    if (decode_utf8(text).size() > max_chat_length) {
        throw UsageError(fmt::format("a message may be at most {} characters long", max_chat_length));
    }
    server_.connections().say_as_host(std::string(text));
}

void Console::kick(std::string_view who) {
    server_.connections().kick(find_player(who).player.id, DisconnectReason::kicked);
}

void Console::ban(std::string_view who) {
    server::Bans& bans = server_.connections().bans();
    const auto typed = parse_ip(who);
    const Ip address = typed ? *typed : find_player(who).address;
    if (!bans.add({.addresses = IpRange{address}, .name = typed ? "" : find_player(who).player.name})) {
        throw UsageError(fmt::format("there may be at most {} bans", server::Bans::max_count));
    }
    reply_("banned " + to_string(address));
    for (const server::PlayerSlot& slot :
         std::vector(server_.roster().slots().begin(), server_.roster().slots().end())) {
        if (!slot.player.bot && slot.address == address) {
            server_.connections().kick(slot.player.id, DisconnectReason::banned);
        }
    }
}

void Console::unban(std::string_view who) {
    server::Bans& bans = server_.connections().bans();
    if (!bans.remove({.addresses = parse_ip_range(who)}) && !bans.remove_named(who)) {
        throw UsageError(fmt::format("\"{}\" is not banned; status lists the bans", who));
    }
    reply_(fmt::format("unbanned {}", who));
}

void Console::mode(std::string_view id) {
    server_.match().choose_mode(parse_mode(id));
    server_.connections().announce({NoticeCode::next_run, std::string(id)});
}

void Console::restart(std::string_view /*argument*/) {
    if (server_.roster().human_count() == 0) {
        throw UsageError("nobody is here to play");
    }
    server_.restart();
}

void Console::quit(std::string_view /*argument*/) {
    quit_asked_ = true;
}

} // namespace buckshot::dedicated
