#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

/// The operating system calls behind saved files. Every failure throws a std::system_error.
namespace buckshot::storage {

/// Who may read a file that is created.
enum class Readers : std::uint8_t {
    usual, ///< As the umask says, or as for the file that it replaces.
    owner,
};

/// An open file or directory.
class FileDescriptor {
public:
    FileDescriptor(const std::filesystem::path& path, int flags, Readers readers = Readers::usual);
    /// Takes over a descriptor that is open.
    explicit FileDescriptor(int descriptor) : descriptor_(descriptor) {}
    ~FileDescriptor();
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;

    [[nodiscard]] int get() const { return descriptor_; }

private:
    int descriptor_;
};

/// An exclusive advisory lock on a directory. The constructor waits up to two seconds for it, then throws.
/// The lock is released when its process exits, so a crash leaves no stale lock.
class DirectoryLock {
public:
    explicit DirectoryLock(const std::filesystem::path& directory);

private:
    FileDescriptor directory_;
};

/// An exclusive advisory lock on a file, which is created if it is missing. It never waits.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& file);

    /// False if someone else has the lock.
    [[nodiscard]] bool held() const { return held_; }

private:
    FileDescriptor file_;
    bool held_;
};

/// The first `max_bytes` of a file.
std::string read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Replaces a file atomically: an interruption leaves either the old contents or the new. The caller must
/// hold the directory's lock.
void replace_file(const std::filesystem::path& file, std::string_view contents,
                  Readers readers = Readers::usual);

/// Adds a line to a file, which is created if it is missing. A last line that was cut short is ended first.
/// The caller must hold the directory's lock.
void append_line(const std::filesystem::path& file, std::string_view line);

/// Creates a directory and its missing parents, which only their owner can enter. One that exists is left as
/// it is.
void create_private_directories(const std::filesystem::path& directory);

/// Replaces a leading ~ or ~USER with that home directory, as a shell does.
std::filesystem::path expand_home(std::string_view path);

/// The directory that holds the running program, or an empty path if the system does not say.
std::filesystem::path program_directory();

/// Where this user's programs keep their data.
std::filesystem::path user_data_home();

} // namespace buckshot::storage
