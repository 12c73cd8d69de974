#pragma once

#include "common/cli/flags.hpp"
#include "common/game/state/saved_run.hpp"

namespace buckshot::dedicated {

inline constexpr std::string_view program_name = "spider-buckshot-server";

struct ServerOptions {
    MatchSettings match;
    ListenSettings listen;
    bool resumes = false;
    std::optional<SavedRun> saved_run; ///< The run that --continue resumes.
    std::filesystem::path config;
    std::filesystem::path data_dir;
    std::filesystem::path report;
    std::optional<double> quit_after;
    std::optional<double> simulate;
    std::optional<Endpoint> query;

    [[nodiscard]] std::filesystem::path data_directory() const;
};

/// Reads the command line and the configuration file that it names; flags override the file. Returns nothing
/// after printing --help or --version. Throws a UsageError, or a RuntimeError if --continue finds no recovery
/// point.
std::optional<ServerOptions> read_options(std::span<const std::string> arguments);

} // namespace buckshot::dedicated
