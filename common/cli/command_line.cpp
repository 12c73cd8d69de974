#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/cli/flags.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <cstdio>

namespace buckshot {
namespace {

CLI::Option* declare(CLI::App& app, const Flag& flag) {
    CLI::Option* option = flag.value_name.empty()
                              ? app.add_flag("--" + flag.name)
                              : app.add_option("--" + flag.name)->type_name(flag.value_name);
    return option->description(flag.help)->take_last();
}

} // namespace

bool parse_flags(std::string_view program, std::string_view summary, const Flags& flags,
                 std::span<const std::string> arguments) {
    CLI::App app{std::string(summary), std::string(program)};
    app.set_version_flag("--version", std::string(program) + " " + std::string(game_version()));
    std::vector<const CLI::Option*> options;
    options.reserve(flags.size());
    for (const Flag& flag : flags) {
        options.push_back(declare(app, flag));
    }
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        std::fputs(app.help().c_str(), stdout);
        return false;
    } catch (const CLI::CallForVersion& version) {
        std::puts(version.what());
        return false;
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + " (see --help)");
    }
    for (std::size_t i = 0; i < flags.size(); ++i) {
        try {
            for (const std::string& value : options[i]->results()) {
                flags[i].set(value);
            }
        } catch (const UsageError& error) {
            throw UsageError("--" + flags[i].name + ": " + error.what());
        }
    }
    return true;
}

} // namespace buckshot
