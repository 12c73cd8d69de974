#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// What the store needs of the operating system. Every failure is a std::system_error.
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

/// Keeps other programs' locks on a directory waiting, for up to two seconds. It ends with its
/// process, so a crash leaves no stale lock.
class DirectoryLock {
public:
    explicit DirectoryLock(const std::filesystem::path& directory);

private:
    FileDescriptor directory_;
};

/// The first `max_bytes` of a file.
std::string read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Leaves the old contents or the new, wherever it is stopped. Hold the directory's lock.
void replace_file(const std::filesystem::path& file, std::string_view contents);

/// Where this user's programs keep their data.
std::filesystem::path user_data_home();

} // namespace buckshot::storage
