#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// The operating system calls behind saved files. Every failure throws a std::system_error.
namespace buckshot::storage {

/// An open file or directory.
class FileDescriptor {
public:
    FileDescriptor(const std::filesystem::path& path, int flags);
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

/// The first `max_bytes` of a file.
std::string read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Replaces a file atomically: an interruption leaves either the old contents or the new. The caller must
/// hold the directory's lock.
void replace_file(const std::filesystem::path& file, std::string_view contents);

/// Where this user's programs keep their data.
std::filesystem::path user_data_home();

} // namespace buckshot::storage
