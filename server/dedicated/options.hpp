#pragma once

#include "common/cli/flags.hpp"
#include "common/game/state/saved_run.hpp"
#include "common/storage/versioned_file.hpp"
#include "server/app/server_rules.hpp"

namespace buckshot::dedicated {

inline constexpr std::string_view program_name = "spider-buckshot-server";

struct ServerOptions {
    MatchSettings match;
    ListenSettings listen;
    server::ServerRules rules;
    bool resumes = false;
    std::filesystem::path config;
    std::filesystem::path data_dir;
    std::filesystem::path report;
    std::optional<double> quit_after;
    std::optional<double> simulate;
    std::optional<Endpoint> query;
    std::string command; ///< Empty without --command.

    std::vector<std::string> arguments;
    std::optional<storage::ConfigFile> config_file; ///< What `config` held when it was read.
    GivenFlags given;                               ///< In either.
    std::optional<SavedRun> saved_run;              ///< The run that --continue resumes.
    std::vector<std::string> warnings;

    [[nodiscard]] std::filesystem::path data_directory() const;
};

/// Reads the command line and the configuration file that it names; flags override the file. Returns nothing
/// after printing --help or --version. Throws a UsageError, or a RuntimeError if --continue finds no saved
/// run.
std::optional<ServerOptions> read_options(std::span<const std::string> arguments);

/// The options from `file` and from `arguments`, which override it. It reads nothing from the disk, and so
/// leaves `saved_run` empty. Throws a UsageError.
ServerOptions combine_options(const std::optional<storage::ConfigFile>& file,
                              std::span<const std::string> arguments);

} // namespace buckshot::dedicated
