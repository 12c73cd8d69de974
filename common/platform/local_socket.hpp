#pragma once

#include "common/base/time.hpp"
#include "common/platform/files.hpp"

#include <memory>
#include <optional>

/// Connections between programs on one machine, through a socket in the file system. Only `wait` blocks.
namespace buckshot {

class LocalStream {
public:
    /// Nullopt if nobody is listening there. Throws a std::system_error for any other failure.
    static std::optional<LocalStream> connect(const std::filesystem::path& path);

    /// Appends what has arrived to `text`, up to a total of `max_bytes`. Returns whether that is all: the
    /// other side has finished sending or has gone, or the limit is reached.
    bool receive(std::string& text, std::size_t max_bytes);
    /// Removes what it sends from the front of `text`. If the other side has gone, that is all of it.
    void send(std::string& text);
    void finish_sending();

    enum class Until : std::uint8_t { readable, writable };
    void wait(Until until, Duration timeout);

private:
    friend class LocalListener;
    explicit LocalStream(int descriptor) : socket_(std::make_unique<storage::FileDescriptor>(descriptor)) {}

    std::unique_ptr<storage::FileDescriptor> socket_;
};

/// A socket that only this user and root can connect to.
class LocalListener {
public:
    /// Replaces whatever is at `path`. Throws a std::system_error.
    explicit LocalListener(std::filesystem::path path);
    /// Removes the socket.
    ~LocalListener();
    LocalListener(const LocalListener&) = delete;
    LocalListener& operator=(const LocalListener&) = delete;

    /// The next connection that is waiting, if there is one.
    std::optional<LocalStream> accept();

private:
    std::filesystem::path path_;
    storage::FileDescriptor socket_;
};

} // namespace buckshot
