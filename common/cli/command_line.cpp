#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/cli/flags.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cstdio>

namespace buckshot {
namespace {

CLI::Option* declare(CLI::App& app, const Flag& flag) {
    CLI::Option* option = flag.value_name.empty()
                              ? app.add_flag("--" + flag.name)
                              : app.add_option("--" + flag.name)->type_name(flag.value_name);
    return option->description(flag.help)->take_last();
}

/// The flag that an argument such as "--port" or "--port=1" names, or null.
const Flag* flag_named_by(std::string_view argument, const Flags& flags) {
    const auto found = std::ranges::find(flags, argument.substr(0, argument.find('=')),
                                         [](const Flag& flag) { return "--" + flag.name; });
    return found == flags.end() ? nullptr : &*found;
}

/// CLI11 takes whatever follows "--password" or "--password=" as its value, even another flag. This makes the
/// second an empty value, and refuses a flag after the first.
std::vector<std::string> settle_values(std::span<const std::string> arguments, const Flags& flags) {
    std::vector<std::string> settled;
    const Flag* awaiting_value = nullptr;
    for (const std::string& argument : arguments) {
        const Flag* const flag = flag_named_by(argument, flags);
        if (awaiting_value != nullptr && flag != nullptr) {
            throw UsageError("--" + awaiting_value->name + ": expected a value before --" + flag->name);
        }
        const bool takes_value = flag != nullptr && !flag->value_name.empty();
        if (takes_value && argument == "--" + flag->name + "=") {
            settled.insert(settled.end(), {"--" + flag->name, ""});
        } else {
            settled.push_back(argument);
        }
        awaiting_value = takes_value && argument == "--" + flag->name ? flag : nullptr;
    }
    return settled;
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
    const std::vector<std::string> settled = settle_values(arguments, flags);
    try {
        app.parse(std::vector(settled.rbegin(), settled.rend()));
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
