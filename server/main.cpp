#include "common/cli/main_wrapper.hpp"
#include "server/dedicated/commands.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace buckshot::dedicated {
namespace {

void run(std::span<const std::string> arguments) {
    const auto options = read_options(arguments);
    if (!options) {
        return;
    }
    print_warnings(program_name, options->warnings);
    if (!options->command.empty()) {
        send_command(*options);
        return;
    }
    if (options->query) {
        std::fputs(format_json(query(*options->query, options->listen.bind)).c_str(), stdout);
        return;
    }
    if (!options->report.empty()) {
        check_writable(options->report);
    }
    const JsonObject report =
        options->simulate ? simulate(options->saved_run ? options->match.resuming(options->saved_run->point())
                                                        : options->match,
                                     *options->simulate)
                          : run_server(*options);
    if (!options->report.empty()) {
        write_report(report, options->report);
    } else if (options->simulate) {
        std::fputs(format_json(report).c_str(), stdout);
    }
}

} // namespace
} // namespace buckshot::dedicated

int main(int argc, char** argv) {
    return buckshot::run_program(buckshot::dedicated::program_name, argc, argv, buckshot::dedicated::run);
}
