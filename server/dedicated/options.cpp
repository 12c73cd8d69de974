#include "server/dedicated/options.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "server/saves/save_directory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace buckshot::dedicated {
namespace {

constexpr std::string_view summary = "The dedicated server of Spider Buckshot. Type help at its console.";
constexpr std::size_t max_rotation_length = 32;
constexpr std::size_t max_command_length = 1024;

Flag not_blank(Flag flag, std::string_view what) {
    flag.set = [set = flag.set, what](std::string_view text) {
        if (trim(text).empty()) {
            throw UsageError(fmt::format("expected {} that is not blank", what));
        }
        set(text);
    };
    return flag;
}

Flag rotation_flag(std::vector<Mode>& target) {
    return {"rotation", "M,M,...", "Modes to play in turn",
            [&target](std::string_view text) {
                target.clear();
                while (!trim(text).empty()) {
                    target.push_back(parse_mode(take_until(text, ',')));
                }
                if (target.size() > max_rotation_length) {
                    throw UsageError(fmt::format("expected at most {} modes", max_rotation_length));
                }
            },
            FlagValue::list};
}

Flag idle_kick_flag(std::optional<Duration>& target) {
    return {"idle-kick", "SECONDS", "Removes a player who does nothing for this long (default: 0, never)",
            [&target](std::string_view text) {
                const std::optional<Duration> with_unit = parse_duration(text);
                target = with_unit ? with_unit : parse_duration(fmt::format("{}s", text));
                if (!target) {
                    throw UsageError(fmt::format("expected seconds, or a time such as 5m, not \"{}\"",
                                                 clean_text(text, 60)));
                }
                if (*target == Duration::zero()) {
                    target.reset();
                }
            }};
}

/// The flags that are also keys in the configuration file.
Flags settings_of(ServerOptions& options) {
    Flags flags = match_flags(options.match, options.listen, options.resumes);
    server::ServerRules& rules = options.rules;
    flags.insert(
        flags.end(),
        {not_blank(text_flag("name", "NAME", "The server's name in searches and the lobby",
                             options.listen.name, max_server_name_length),
                   "a name"),
         text_flag("motd", "TEXT", "A line of chat for each player who joins", rules.motd, max_chat_length),
         switch_flag("allow-list", "Lets in only admins and the players on the allow list", rules.allow_list),
         rotation_flag(rules.rotation),
         switch_flag("lock-mode", "Lets only admins choose the mode", rules.lock_mode),
         idle_kick_flag(rules.idle_kick),
         path_flag("data-dir", "DIR", "Where the identity, bans, saves and history are kept",
                   options.data_dir),
         seconds_flag("quit-after", "Ends after this long", options.quit_after),
         path_flag("report", "FILE", "Writes a JSON report on exit", options.report),
         seconds_flag(
             "simulate",
             "Plays one run with --bots at full speed, with no network, for at most this much game time",
             options.simulate)});
    return recording(std::move(flags), options.given);
}

Flags flags_of(ServerOptions& options) {
    Flags flags = settings_of(options);
    flags.push_back(path_flag("config", "FILE.toml",
                              "Reads settings whose keys are these flags' names; flags win", options.config));
    flags.push_back(endpoint_flag("query", "Prints another server's status as JSON", options.query));
    flags.push_back(not_blank(text_flag("command", "TEXT",
                                        "Gives a console command to the server that runs on --data-dir",
                                        options.command, max_command_length),
                              "a command"));
    return flags;
}

/// A value of the file as it would be typed after `flag`.
std::string text_for(const Flag& flag, const storage::Value& value) {
    const auto scalar = [](const storage::Value& item) {
        const std::optional<std::string> text = storage::scalar_text(item);
        if (!text) {
            throw UsageError("expected one value, not a list or a table");
        }
        return *text;
    };
    if (const auto* const list = std::get_if<storage::List>(&value.data);
        list != nullptr && flag.value == FlagValue::list) {
        std::string items;
        for (const storage::Value& item : *list) {
            items += scalar(item) + ',';
        }
        return items;
    }
    const std::string text = scalar(value);
    return flag.value == FlagValue::text && !value.spelling.empty() ? value.spelling : text;
}

void apply_setting(const storage::KeyValue& entry, const Flags& flags) {
    const auto flag = std::ranges::find(flags, entry.key, &Flag::name);
    if (flag == flags.end()) {
        std::vector<std::string> known;
        std::ranges::transform(flags, std::back_inserter(known), &Flag::name);
        throw UsageError(storage::unknown_key_message(entry.key, known));
    }
    try {
        flag->set(text_for(*flag, entry.value));
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("{}: {}", entry.key, error.what()));
    }
}

void apply_settings(const storage::ConfigFile& file, const Flags& flags) {
    for (const storage::KeyValue& entry : file.parse()) {
        try {
            apply_setting(entry, flags);
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("{} line {}: {}", file.name, entry.value.line, error.what()));
        }
    }
}

} // namespace

std::filesystem::path ServerOptions::data_directory() const {
    return data_dir.empty() ? storage::default_data_directory() : data_dir;
}

ServerOptions combine_options(const std::optional<storage::ConfigFile>& file,
                              std::span<const std::string> arguments) {
    ServerOptions options;
    options.arguments.assign(arguments.begin(), arguments.end());
    options.config_file = file;
    if (file) {
        apply_settings(*file, settings_of(options));
    }
    parse_flags(program_name, summary, flags_of(options), arguments);
    complete_match(options.match, options.given, options.resumes);
    return options;
}

std::optional<ServerOptions> read_options(std::span<const std::string> arguments) {
    ServerOptions flags_alone;
    if (!parse_flags(program_name, summary, flags_of(flags_alone), arguments)) {
        return std::nullopt;
    }
    if (!flags_alone.command.empty() && (flags_alone.query || flags_alone.simulate)) {
        throw UsageError("--command cannot be used with --query or --simulate");
    }
    const std::filesystem::path& config = flags_alone.config;
    ServerOptions options = combine_options(
        config.empty() ? std::nullopt : std::optional(storage::ConfigFile::read(config)), arguments);
    if (options.resumes && !options.query && options.command.empty()) {
        const SavedRun& run = options.saved_run.emplace(
            server::require_saved_run(options.data_directory(), SaveKind::dedicated, options.warnings));
        std::ranges::copy(overruled_flags(options.match, options.given, run.point()),
                          std::back_inserter(options.warnings));
    }
    return options;
}

} // namespace buckshot::dedicated
