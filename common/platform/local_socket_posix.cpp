#include "common/platform/local_socket.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace buckshot {
namespace {

constexpr int local_socket_flags = SOCK_NONBLOCK | SOCK_CLOEXEC;

int checked(int result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

int open_local_socket() {
    return checked(socket(AF_UNIX, SOCK_STREAM | local_socket_flags, 0));
}

/// Calls `bind` or `connect` with a path. A socket's address holds only about a hundred bytes, so a longer
/// path goes through a descriptor of its directory.
void call_with_address(int (*call)(int, const sockaddr*, socklen_t), const storage::FileDescriptor& socket,
                       const std::filesystem::path& path) {
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    std::string name = path.string();
    std::optional<storage::FileDescriptor> directory;
    if (name.size() >= sizeof address.sun_path) {
        const int descriptor = directory.emplace(path.parent_path(), O_PATH | O_DIRECTORY).get();
        name = fmt::format("/proc/self/fd/{}/{}", descriptor, path.filename().string());
    }
    if (name.size() >= sizeof address.sun_path) {
        throw std::system_error(std::make_error_code(std::errc::filename_too_long));
    }
    std::ranges::copy(name, std::begin(address.sun_path));
    checked(call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address));
}

bool should_try_later() {
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

std::optional<LocalStream> LocalStream::connect(const std::filesystem::path& path) {
    LocalStream stream(open_local_socket());
    try {
        call_with_address(::connect, *stream.socket_, path);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::connection_refused ||
            error.code() == std::errc::no_such_file_or_directory) {
            return std::nullopt;
        }
        throw;
    }
    return stream;
}

bool LocalStream::receive(std::string& text, std::size_t max_bytes) {
    std::array<char, 4096> block{};
    while (text.size() < max_bytes) {
        const ssize_t count =
            recv(socket_->get(), block.data(), std::min(block.size(), max_bytes - text.size()), 0);
        if (count <= 0) {
            return count == 0 || !should_try_later();
        }
        text.append(block.data(), static_cast<std::size_t>(count));
    }
    return true;
}

void LocalStream::send(std::string& text) {
    const ssize_t count = ::send(socket_->get(), text.data(), text.size(), MSG_NOSIGNAL);
    if (count >= 0) {
        text.erase(0, static_cast<std::size_t>(count));
    } else if (!should_try_later()) {
        text.clear();
    }
}

void LocalStream::finish_sending() {
    shutdown(socket_->get(), SHUT_WR);
}

void LocalStream::wait(Until until, Duration timeout) {
    pollfd watched{socket_->get(), static_cast<short>(until == Until::readable ? POLLIN : POLLOUT), 0};
    poll(&watched, 1, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(timeout).count()));
}

LocalListener::LocalListener(std::filesystem::path path)
    : path_(std::move(path)), socket_(open_local_socket()) {
    namespace fs = std::filesystem;
    constexpr int max_waiting = 64;
    // Nobody can connect before `listen`, by when the permissions are set. The socket gets its name last, so
    // that one which refuses connections is always one that a dead program has left.
    const fs::path temporary = fs::path(path_) += ".new";
    fs::remove(temporary);
    call_with_address(::bind, socket_, temporary);
    fs::permissions(temporary, fs::perms::owner_read | fs::perms::owner_write);
    checked(listen(socket_.get(), max_waiting));
    fs::rename(temporary, path_);
}

LocalListener::~LocalListener() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

std::optional<LocalStream> LocalListener::accept() {
    const int descriptor = accept4(socket_.get(), nullptr, nullptr, local_socket_flags);
    return descriptor < 0 ? std::nullopt : std::optional(LocalStream(descriptor));
}

} // namespace buckshot
