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

Flag name_flag(std::string& target) {
    Flag flag = text_flag("name", "NAME", "The server's name in searches and the lobby", target,
                          max_server_name_length);
    flag.set = [set = flag.set](std::string_view text) {
        if (trim(text).empty()) {
            throw UsageError("expected a name that is not blank");
        }
        set(text);
    };
    return flag;
}

/// The flags that are also keys in the configuration file.
Flags settings_of(ServerOptions& options) {
    Flags flags = match_flags(options.match, options.listen, options.resumes);
    flags.insert(
        flags.end(),
        {name_flag(options.listen.name),
         path_flag("data-dir", "DIR", "Where bans and the recovery point are kept", options.data_dir),
         seconds_flag("quit-after", "Ends after this long", options.quit_after),
         path_flag("report", "FILE", "Writes a JSON report on exit", options.report),
         seconds_flag(
             "simulate",
             "Plays one run with --bots at full speed, with no network, for at most this much game time",
             options.simulate)});
    return flags;
}

Flags flags_of(ServerOptions& options) {
    Flags flags = settings_of(options);
    flags.push_back(path_flag("config", "FILE.toml",
                              "Reads settings whose keys are these flags' names; flags win", options.config));
    flags.push_back(endpoint_flag("query", "Prints another server's status as JSON", options.query));
    return flags;
}

void apply_setting(const storage::KeyValue& entry, const Flags& flags) {
    const auto flag = std::ranges::find(flags, entry.key, &Flag::name);
    if (flag == flags.end()) {
        std::vector<std::string> known;
        std::ranges::transform(flags, std::back_inserter(known), &Flag::name);
        throw UsageError(storage::unknown_key_message(entry.key, known));
    }
    try {
        const auto text = storage::scalar_text(entry.value);
        if (!text) {
            throw UsageError("expected one value, not a list or a table");
        }
        const bool as_typed = flag->value == FlagValue::text && !entry.value.spelling.empty();
        flag->set(as_typed ? entry.value.spelling : *text);
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("{}: {}", entry.key, error.what()));
    }
}

ServerOptions read_config(const std::filesystem::path& file) {
    ServerOptions options;
    const Flags flags = settings_of(options);
    for (const storage::KeyValue& entry : storage::read_config(file)) {
        try {
            apply_setting(entry, flags);
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("{} line {}: {}", file.string(), entry.value.line, error.what()));
        }
    }
    return options;
}

} // namespace

std::filesystem::path ServerOptions::data_directory() const {
    return data_dir.empty() ? storage::default_data_directory() : data_dir;
}

std::optional<ServerOptions> read_options(std::span<const std::string> arguments) {
    ServerOptions options;
    if (!parse_flags(program_name, summary, flags_of(options), arguments)) {
        return std::nullopt;
    }
    if (!options.config.empty()) {
        options = read_config(options.config);
        parse_flags(program_name, summary, flags_of(options), arguments);
    }
    check_match(options.match, options.resumes);
    if (options.resumes && !options.query) {
        storage::Warnings warnings;
        options.saved_run =
            server::require_saved_run(options.data_directory(), SaveKind::dedicated, warnings);
    }
    return options;
}

} // namespace buckshot::dedicated
