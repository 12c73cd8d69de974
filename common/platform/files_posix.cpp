#include "common/base/time.hpp"
#include "common/platform/files.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <thread>

namespace buckshot::storage {
namespace {

namespace fs = std::filesystem;

/// The permissions of a new file, before the umask is applied.
constexpr mode_t new_file_mode(Readers readers) {
    return readers == Readers::owner ? 0600 : 0666;
}

/// Repeats a system call that a signal interrupts, and throws if it fails.
auto retry_or_throw(const auto& call) {
    while (true) {
        const auto result = call();
        if (result >= 0) {
            return result;
        }
        if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category());
        }
    }
}

void write_and_sync(const FileDescriptor& file, std::string_view contents) {
    while (!contents.empty()) {
        const auto written =
            retry_or_throw([&] { return write(file.get(), contents.data(), contents.size()); });
        contents.remove_prefix(static_cast<std::size_t>(written));
    }
    retry_or_throw([&] { return fsync(file.get()); });
}

fs::path environment_path(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value == '/' ? value : "";
}

fs::path home_of(const passwd* user) {
    return user != nullptr ? user->pw_dir : "";
}

fs::path own_home() {
    const fs::path chosen = environment_path("HOME");
    return chosen.empty() ? home_of(getpwuid(getuid())) : chosen;
}

} // namespace

FileDescriptor::FileDescriptor(const fs::path& path, int flags, Readers readers)
    : descriptor_(
          retry_or_throw([&] { return open(path.c_str(), flags | O_CLOEXEC, new_file_mode(readers)); })) {}

FileDescriptor::~FileDescriptor() {
    close(descriptor_);
}

DirectoryLock::DirectoryLock(const fs::path& directory) : directory_(directory, O_RDONLY | O_DIRECTORY) {
    constexpr auto timeout = 2s;
    constexpr auto pause = 1ms;
    // Any error but EWOULDBLOCK means that the file system has no locks. Saving without one is better than
    // not saving.
    for (auto waited = 0ms; flock(directory_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         waited += pause) {
        if (waited >= timeout) {
            throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
        }
        std::this_thread::sleep_for(pause);
    }
}

FileLock::FileLock(const fs::path& file)
    : file_(file, O_RDONLY | O_CREAT),
      held_(flock(file_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {}

std::string read_file(const fs::path& file, std::size_t max_bytes) {
    const FileDescriptor handle(file, O_RDONLY);
    std::string contents;
    std::array<char, 4096> block{};
    while (contents.size() < max_bytes) {
        const std::size_t wanted = std::min(block.size(), max_bytes - contents.size());
        const auto count = retry_or_throw([&] { return read(handle.get(), block.data(), wanted); });
        if (count == 0) {
            break;
        }
        contents.append(block.data(), static_cast<std::size_t>(count));
    }
    return contents;
}

void replace_file(const fs::path& file, std::string_view contents, Readers readers) {
    struct stat old{};
    const bool replacing = stat(file.c_str(), &old) == 0;
    if (replacing) {
        // Respect a read-only file, which a rename would replace regardless.
        retry_or_throw([&] { return access(file.c_str(), W_OK); });
    }
    const fs::path temporary = fs::path(file) += ".saving";
    fs::remove(temporary);
    try {
        const FileDescriptor handle(temporary, O_WRONLY | O_CREAT | O_EXCL, readers);
        if (replacing && readers == Readers::usual) {
            fchmod(handle.get(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
        }
        write_and_sync(handle, contents);
        fs::rename(temporary, file);
    } catch (const std::system_error&) {
        unlink(temporary.c_str());
        throw;
    }
    // Syncing the directory makes the rename survive a power cut, where the file system supports it.
    fsync(FileDescriptor(file.parent_path(), O_RDONLY | O_DIRECTORY).get());
}

void append_line(const fs::path& file, std::string_view line) {
    const FileDescriptor handle(file, O_RDWR | O_CREAT | O_APPEND);
    const off_t size = retry_or_throw([&] { return lseek(handle.get(), 0, SEEK_END); });
    char last = '\n';
    if (size > 0) {
        retry_or_throw([&] { return pread(handle.get(), &last, 1, size - 1); });
    }
    write_and_sync(handle, (last == '\n' ? "" : "\n") + std::string(line) + '\n');
}

void create_private_directories(const fs::path& directory) {
    fs::path partial;
    for (const fs::path& name : directory) {
        partial /= name;
        if (!fs::exists(partial) && mkdir(partial.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
            throw std::system_error(errno, std::generic_category());
        }
    }
}

fs::path expand_home(std::string_view path) {
    if (!path.starts_with('~')) {
        return path;
    }
    const std::size_t slash = std::min(path.find('/'), path.size());
    const std::string user(path.substr(1, slash - 1));
    const fs::path home = user.empty() ? own_home() : home_of(getpwnam(user.c_str()));
    return home.empty() ? path : home / fs::path(path.substr(slash)).relative_path();
}

fs::path program_directory() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored).parent_path();
}

fs::path user_data_home() {
    if (fs::path chosen = environment_path("XDG_DATA_HOME"); !chosen.empty()) {
        return chosen;
    }
    return own_home() / ".local/share";
}

} // namespace buckshot::storage
