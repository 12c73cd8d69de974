#include "common/storage/versioned_file.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/platform/files.hpp"

#include <fmt/format.h>

namespace buckshot::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view version_key = "version";
constexpr std::string_view version_comment =
    "# Keep the next line: without it, the file counts as cut short.\n";

std::string printable_path(const fs::path& path) {
    constexpr std::size_t max_shown_length = 300;
    return clean_text(path.string(), max_shown_length);
}

Table parse_file(const fs::path& file, std::size_t max_bytes) {
    return parse_toml(read_file(file, max_bytes + 1), max_bytes);
}

/// Follows symbolic links, so that saving replaces the target and not the link.
fs::path resolve_symlinks(const fs::path& path) {
    constexpr int max_links = 8;
    fs::path file = fs::absolute(path);
    for (int links = 0; links < max_links && fs::is_symlink(file); ++links) {
        file = file.parent_path() / fs::read_symlink(file);
    }
    return file;
}

const char* missing_version_problem(const Table& table) {
    return table.empty() ? "is empty" : "has no version line, so it may be cut short";
}

std::int64_t extract_version(Table& table) {
    const Value* value = find(table, version_key);
    if (value == nullptr) {
        throw SyntaxError(missing_version_problem(table));
    }
    const auto* number = std::get_if<std::int64_t>(&value->data);
    if (number == nullptr || *number < 1) {
        throw SyntaxError(fmt::format("line {}: version must be a whole number from 1", value->line));
    }
    const std::int64_t version = *number;
    std::erase_if(table, [](const KeyValue& entry) { return entry.key == version_key; });
    return version;
}

fs::path rename_damaged(const fs::path& file) {
    for (int number = 1;; ++number) {
        fs::path renamed = fs::path(file) += fmt::format(".damaged-{}", number);
        if (!fs::exists(fs::symlink_status(renamed))) {
            fs::rename(file, renamed);
            return renamed;
        }
    }
}

/// The contents of `file`, or nullopt if it must not be overwritten. A file that is set aside reads as
/// empty. The caller must hold the directory's lock.
std::optional<Table> read_current(const fs::path& file, const VersionedFile& format, Warnings& warnings) {
    if (!fs::exists(file)) {
        return Table{};
    }
    const std::string name = printable_path(file.filename());
    if (!fs::is_regular_file(file)) {
        warnings.push_back(fmt::format("{} is not a file, so nothing is saved to it.", printable_path(file)));
        return std::nullopt;
    }
    try {
        Table table = parse_file(file, format.max_bytes);
        if (extract_version(table) <= format.version) {
            return table;
        }
        warnings.push_back(fmt::format(
            "{} is from a newer version of the game. It is left as it is, and nothing is saved to it.",
            name));
        return std::nullopt;
    } catch (const SyntaxError& error) {
        warnings.push_back(fmt::format("{} {}.", name, error.what()));
    }
    if (format.if_damaged == IfDamaged::leave) {
        return std::nullopt;
    }
    try {
        warnings.back() +=
            fmt::format(" It was set aside as {}.", printable_path(rename_damaged(file).filename()));
        return Table{};
    } catch (const std::system_error& error) {
        warnings.back() +=
            fmt::format(" It cannot be set aside ({}), so nothing is saved to it.", error.code().message());
        return std::nullopt;
    }
}

std::string failure_message(std::string_view verb, const fs::path& file, std::string_view reason) {
    return fmt::format("Cannot {} {}: {}.", verb, printable_path(file), reason);
}

} // namespace

fs::path default_data_directory() {
    return user_data_home() / "spider-buckshot";
}

Table ConfigFile::parse() const {
    try {
        return parse_toml(text);
    } catch (const SyntaxError& error) {
        throw UsageError(fmt::format("{} {}", name, error.what()));
    }
}

ConfigFile ConfigFile::read(const fs::path& file) {
    try {
        return {printable_path(file), read_file(file, max_file_bytes + 1)};
    } catch (const std::system_error& error) {
        throw UsageError(fmt::format("cannot read {}: {}", printable_path(file), error.code().message()));
    }
}

Table VersionedFile::load(Warnings& warnings) const {
    try {
        const fs::path file = resolve_symlinks(path);
        if (!fs::exists(file)) {
            return {};
        }
        const DirectoryLock lock(file.parent_path());
        return read_current(file, *this, warnings).value_or(Table{});
    } catch (const std::system_error& error) {
        warnings.push_back(failure_message("read", path, error.code().message()));
        return {};
    }
}

bool VersionedFile::update(Warnings& warnings, const std::function<void(Table&)>& change) const {
    try {
        const fs::path file = resolve_symlinks(path);
        create_private_directories(file.parent_path());
        const DirectoryLock lock(file.parent_path());
        std::optional<Table> table = read_current(file, *this, warnings);
        if (!table) {
            return false;
        }
        change(*table);
        const std::string text =
            fmt::format("{}\n{}{} = {}\n", to_toml(*table), version_comment, version_key, version);
        // Check that the text parses: a file over the limits would count as damaged at the next load.
        parse_toml(text, max_bytes);
        replace_file(file, text, readers);
        return true;
    } catch (const SyntaxError& error) {
        warnings.push_back(failure_message("save", path, fmt::format("the new file {}", error.what())));
    } catch (const std::system_error& error) {
        warnings.push_back(failure_message("save", path, error.code().message()));
    }
    return false;
}

std::optional<std::string> VersionedFile::read_text() const {
    try {
        // A link to nowhere counts as a file, as its target may be on a disk that is not mounted.
        if (!fs::exists(fs::symlink_status(path))) {
            return std::nullopt;
        }
        if (!fs::is_regular_file(path)) {
            throw UsageError(fmt::format("{} is not a file", printable_path(path)));
        }
        return read_file(path, max_bytes + 1);
    } catch (const std::system_error& error) {
        throw UsageError(fmt::format("cannot read {}: {}", printable_path(path), error.code().message()));
    }
}

Table VersionedFile::parse(std::string_view text) const {
    try {
        Table table = parse_toml(text, max_bytes);
        if (find(table, version_key) == nullptr) {
            throw SyntaxError(fmt::format("{}; if nothing is missing, add the line {} = {}",
                                          missing_version_problem(table), version_key, version));
        }
        if (extract_version(table) > version) {
            throw SyntaxError("is from a newer version of the game");
        }
        return table;
    } catch (const SyntaxError& error) {
        throw UsageError(fmt::format("{} {}", printable_path(path), error.what()));
    }
}

} // namespace buckshot::storage
