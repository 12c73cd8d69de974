#include "client/net/chat_commands.hpp"

#include "client/view/hat_names.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot {
namespace {

/// The position of `word` among `choices`, in any case. Throws a UsageError that lists them.
std::size_t pick_word(std::string_view word, std::span<const std::string_view> choices) {
    const auto found =
        std::ranges::find(choices, to_upper(word), [](std::string_view choice) { return to_upper(choice); });
    if (found == choices.end()) {
        throw UsageError(fmt::format("Choose from {}.", fmt::join(choices, ", ")));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

/// The person whose name looks like `name`, or else the only one whose name begins with it. Looks are
/// compared so that a name can be typed on any keyboard.
PlayerId pick_person(const GameClient& client, std::string_view name) {
    const std::u32string wanted = skeleton(name);
    std::vector<PlayerId> begin_with_it;
    std::vector<LobbyPlayer> everyone = client.lobby().players;
    std::ranges::copy(client.lobby().spectators, std::back_inserter(everyone));
    for (const LobbyPlayer& player : everyone) {
        const std::u32string look = skeleton(player.name);
        if (!player.bot && look == wanted) {
            return player.id;
        }
        if (!player.bot && !wanted.empty() && look.starts_with(wanted)) {
            begin_with_it.push_back(player.id);
        }
    }
    if (begin_with_it.size() != 1) {
        throw UsageError(begin_with_it.empty() ? fmt::format("No person here is called {}.", name)
                                               : fmt::format("Several names begin with {}.", name));
    }
    return begin_with_it.front();
}

template <ControlKind Kind>
void use_control(GameClient& client, std::string_view name) {
    client.control({Kind, name.empty() ? PlayerId::none : pick_person(client, name)});
}

template <bool Muted>
void set_muted(GameClient& client, std::string_view name) {
    const PlayerId player = pick_person(client, name);
    client.mute(player, Muted);
    if (!client.local_index(player)) {
        client.add_local_chat_line(client.lobby().find_anyone(player)->name +
                                   (Muted ? " is muted." : " is no longer muted."));
    }
}

template <bool Yes>
void send_ballot(GameClient& client, std::string_view /*argument*/) {
    if (!client.lobby().vote) {
        throw UsageError("There is no vote.");
    }
    client.cast_ballot(Yes);
}

void change_bots(GameClient& client, std::string_view word) {
    constexpr std::array<std::string_view, 2> words{"add", "remove"};
    client.control({pick_word(word, words) == 0 ? ControlKind::add_bot : ControlKind::remove_bot});
}

/// To the server, choosing what is already chosen would mean giving up a saved campaign.
void choose_if_new(GameClient& client, Mode mode, Difficulty difficulty, const Stakes& stakes) {
    const Lobby& lobby = client.lobby();
    if (mode == lobby.mode && difficulty == lobby.difficulty && stakes == lobby.stakes) {
        throw UsageError("That is chosen already.");
    }
    client.choose_mode(mode, difficulty, stakes.peril, stakes.daily.has_value());
}

void change_mode(GameClient& client, std::string_view word) {
    std::vector<std::string_view> ids;
    std::ranges::transform(modes, std::back_inserter(ids), &ModeDef::id);
    choose_if_new(client, modes[pick_word(word, ids)].mode, client.lobby().difficulty, client.lobby().stakes);
}

void change_difficulty(GameClient& client, std::string_view word) {
    choose_if_new(client, client.lobby().mode,
                  static_cast<Difficulty>(pick_word(word, difficulty_ids.values)), {});
}

void change_hat(GameClient& client, std::string_view word) {
    client.choose_color(static_cast<std::uint8_t>(pick_word(word, hat_names)));
}

void restart_if_confirmed(GameClient& client, std::string_view word) {
    if (to_upper(word) != "YES") {
        throw UsageError("This ends the run for everyone. To go ahead: /restart yes");
    }
    client.control({ControlKind::restart});
}

void list_chat_commands(GameClient& client, std::string_view argument);

struct ChatCommand {
    std::string_view name;
    std::string_view argument; ///< In brackets if it may be left out.
    void (*run)(GameClient&, std::string_view);
};

constexpr auto chat_commands = std::to_array<ChatCommand>({
    {"help", "", list_chat_commands},
    {"kick", "NAME", use_control<ControlKind::kick>},
    {"ban", "NAME", use_control<ControlKind::ban>},
    {"unban", "NAME", [](GameClient& client, std::string_view name) { client.unban(name); }},
    {"lead", "NAME", use_control<ControlKind::give_lead>},
    {"bot", "add|remove", change_bots},
    {"mode", "MODE", change_mode},
    {"difficulty", "LEVEL", change_difficulty},
    {"hold", "", use_control<ControlKind::hold_start>},
    {"release", "", use_control<ControlKind::release_start>},
    {"start", "", use_control<ControlKind::force_start>},
    {"pause", "", use_control<ControlKind::pause>},
    {"resume", "", use_control<ControlKind::resume>},
    {"restart", "[yes]", restart_if_confirmed},
    {"yes", "", send_ballot<true>},
    {"no", "", send_ballot<false>},
    {"mute", "NAME", set_muted<true>},
    {"unmute", "NAME", set_muted<false>},
    {"hat", "COLOUR", change_hat},
});

void list_chat_commands(GameClient& client, std::string_view /*argument*/) {
    std::vector<std::string_view> names;
    std::ranges::transform(std::span(chat_commands).subspan(1), std::back_inserter(names),
                           &ChatCommand::name);
    client.add_local_chat_line(fmt::format("/{}", fmt::join(names, " /")));
}

void run_chat_command(GameClient& client, std::string_view text) {
    const std::string_view name = take_until(text, ' ');
    const std::string_view argument = trim(text);
    const auto command = std::ranges::find(chat_commands, to_upper(name),
                                           [](const ChatCommand& each) { return to_upper(each.name); });
    if (command == chat_commands.end()) {
        throw UsageError(fmt::format("There is no /{}. Try /help.", name));
    }
    if (argument.empty() != command->argument.empty() && !command->argument.starts_with('[')) {
        throw UsageError(std::string(trim(fmt::format("Usage: /{} {}", command->name, command->argument))));
    }
    command->run(client, argument);
}

} // namespace

void submit_chat(GameClient& client, std::string_view line) {
    line = trim(line);
    if (!line.starts_with('/') || line.starts_with("//")) {
        client.say(line.substr(line.starts_with('/') ? 1 : 0));
        return;
    }
    try {
        run_chat_command(client, line.substr(1));
    } catch (const UsageError& error) {
        client.add_local_chat_line(error.what());
    }
}

} // namespace buckshot
