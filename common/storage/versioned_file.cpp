#include "common/storage/versioned_file.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/platform/files.hpp"

#include <fmt/core.h>

namespace buckshot::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view version_key = "version";
constexpr std::string_view version_comment =
    "# Keep the next line: without it, the file counts as cut short.\n";

std::string shown(const fs::path& path) {
    constexpr std::size_t longest_shown = 300;
    return clean_text(path.string(), longest_shown);
}

Table parse_file(const fs::path& file) {
    return parse_toml(read_file(file, max_file_bytes + 1));
}

/// The file itself, so that saving does not replace a link to it.
fs::path behind_links(const fs::path& path) {
    constexpr int most_links = 8;
    fs::path file = fs::absolute(path);
    for (int links = 0; links < most_links && fs::is_symlink(file); ++links) {
        file = file.parent_path() / fs::read_symlink(file);
    }
    return file;
}

std::int64_t take_version(Table& table) {
    const Value* value = find(table, version_key);
    if (value == nullptr) {
        throw SyntaxError(table.empty() ? "is empty" : "has no version line, so it may be cut short");
    }
    const auto* number = std::get_if<std::int64_t>(&value->data);
    if (number == nullptr || *number < 1) {
        throw SyntaxError(fmt::format("line {}: version must be a whole number from 1", value->line));
    }
    const std::int64_t version = *number;
    std::erase_if(table, [](const Field& field) { return field.key == version_key; });
    return version;
}

fs::path set_aside(const fs::path& file) {
    for (int number = 1;; ++number) {
        fs::path aside = fs::path(file) += fmt::format(".damaged-{}", number);
        if (!fs::exists(fs::symlink_status(aside))) {
            fs::rename(file, aside);
            return aside;
        }
    }
}

/// What `file` holds, or nothing if it must be left alone. Hold the directory's lock.
std::optional<Table> read_current(const fs::path& file, int version, Notices& notices) {
    if (!fs::exists(file)) {
        return Table{};
    }
    const std::string name = shown(file.filename());
    if (!fs::is_regular_file(file)) {
        notices.push_back(fmt::format("{} is not a file, so nothing is saved to it.", shown(file)));
        return std::nullopt;
    }
    try {
        Table table = parse_file(file);
        if (take_version(table) <= version) {
            return table;
        }
        notices.push_back(fmt::format(
            "{} is from a newer version of the game. It is left as it is, and nothing is saved to it.",
            name));
        return std::nullopt;
    } catch (const SyntaxError& error) {
        notices.push_back(fmt::format("{} {}.", name, error.what()));
    }
    try {
        notices.back() += fmt::format(" It was set aside as {}.", shown(set_aside(file).filename()));
        return Table{};
    } catch (const std::system_error& error) {
        notices.back() +=
            fmt::format(" It cannot be set aside ({}), so nothing is saved to it.", error.code().message());
        return std::nullopt;
    }
}

std::string cannot(std::string_view verb, const fs::path& file, std::string_view reason) {
    return fmt::format("Cannot {} {}: {}.", verb, shown(file), reason);
}

} // namespace

fs::path default_data_directory() {
    return user_data_home() / "spider-buckshot";
}

Table read_config(const fs::path& file) {
    try {
        return parse_file(file);
    } catch (const SyntaxError& error) {
        throw UsageError(fmt::format("{} {}", shown(file), error.what()));
    } catch (const std::system_error& error) {
        throw UsageError(fmt::format("cannot read {}: {}", shown(file), error.code().message()));
    }
}

Table StoredFile::load(Notices& notices) const {
    try {
        const fs::path file = behind_links(path);
        if (!fs::exists(file)) {
            return {};
        }
        const DirectoryLock lock(file.parent_path());
        return read_current(file, version, notices).value_or(Table{});
    } catch (const std::system_error& error) {
        notices.push_back(cannot("read", path, error.code().message()));
        return {};
    }
}

bool StoredFile::update(Notices& notices, const std::function<void(Table&)>& change) const {
    try {
        const fs::path file = behind_links(path);
        fs::create_directories(file.parent_path());
        const DirectoryLock lock(file.parent_path());
        std::optional<Table> table = read_current(file, version, notices);
        if (!table) {
            return false;
        }
        change(*table);
        const std::string text =
            fmt::format("{}\n{}{} = {}\n", to_toml(*table), version_comment, version_key, version);
        // A file past the limits would be set aside at the next start.
        parse_toml(text);
        replace_file(file, text);
        return true;
    } catch (const SyntaxError& error) {
        notices.push_back(cannot("save", path, fmt::format("the new file {}", error.what())));
    } catch (const std::system_error& error) {
        notices.push_back(cannot("save", path, error.code().message()));
    }
    return false;
}

} // namespace buckshot::store
