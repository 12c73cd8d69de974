#include "common/program/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace buckshot {

void prepare_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR); // Takes the lowest free number, which is this one.
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);
}

std::optional<std::string> read_standard_input() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 0) <= 0) {
        return "";
    }
    std::array<char, 1024> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count > 0) {
        return std::string(buffer.data(), static_cast<std::size_t>(count));
    }
    // EIO means that the program is in its terminal's background, for now.
    if (count < 0 && (errno == EINTR || errno == EAGAIN || errno == EIO)) {
        return "";
    }
    return std::nullopt;
}

} // namespace buckshot
