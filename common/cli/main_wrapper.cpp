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

int print_error(std::string_view name, const std::exception& error, int status) {
    std::fputs(fmt::format("{}: {}\n", name, clean_text(error.what(), max_error_length)).c_str(), stderr);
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

bool stop_requested() {
    return stop_flag();
}

} // namespace buckshot
