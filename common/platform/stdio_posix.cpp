#include "common/platform/stdio.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace buckshot {

void prepare_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR); // Gets the lowest free descriptor, which is `stream`.
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);
}

void on_hang_up(void (*handler)(int)) {
    if (std::signal(SIGHUP, handler) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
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
    // EIO means that the program is a background job; it may return to the foreground.
    if (count < 0 && (errno == EINTR || errno == EAGAIN || errno == EIO)) {
        return "";
    }
    return std::nullopt;
}

bool standard_output_is_terminal() {
    const char* const kind = std::getenv("TERM");
    return isatty(STDOUT_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t write_standard_output(std::string_view text) {
    // O_NONBLOCK would change the stream for every program that shares it. Instead, write in blocks
    // small enough not to block a stream that polls as ready.
    constexpr std::size_t block_size = 256;
    std::size_t written = 0;
    for (pollfd output{STDOUT_FILENO, POLLOUT, 0}; written < text.size() && poll(&output, 1, 0) > 0;) {
        const std::string_view next = text.substr(written, block_size);
        const ssize_t count = write(STDOUT_FILENO, next.data(), next.size());
        if (count <= 0) {
            return errno == EINTR || errno == EAGAIN ? written : text.size();
        }
        written += static_cast<std::size_t>(count);
    }
    return written;
}

} // namespace buckshot
