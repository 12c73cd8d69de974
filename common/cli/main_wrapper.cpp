#include "common/cli/main_wrapper.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/platform/stdio.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <vector>

namespace buckshot {
namespace {

constexpr std::size_t max_error_length = 1000;

std::atomic<bool>& stop_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

void request_stop(int /*signal*/) {
    stop_flag() = true;
}

void print_to_stderr(std::string_view program, std::string_view text) {
    std::fputs(fmt::format("{}: {}\n", program, clean_text(text, max_error_length)).c_str(), stderr);
}

int print_error(std::string_view name, const std::exception& error, int status) {
    print_to_stderr(name, error.what());
    return status;
}

} // namespace

int run_program(std::string_view name, int argc, char** argv,
                const std::function<void(std::span<const std::string>)>& body) {
    prepare_standard_streams();
    std::signal(SIGINT, request_stop);
    std::signal(SIGTERM, request_stop);
    on_hang_up(request_stop);
    try {
        body(std::vector<std::string>(argv + std::min(argc, 1), argv + argc));
        return 0;
    } catch (const UsageError& error) {
        return print_error(name, error, 2);
    } catch (const std::exception& error) {
        return print_error(name, error, 1);
    }
}

void print_warnings(std::string_view program, std::span<const std::string> warnings) {
    for (const std::string& warning : warnings) {
        print_to_stderr(program, "warning: " + warning);
    }
}

bool stop_requested() {
    return stop_flag();
}

} // namespace buckshot
