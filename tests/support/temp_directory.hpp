#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace buckshot {

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

inline testing::AssertionResult contains(const std::string& text, std::string_view words) {
    return testing::AssertionResult(text.find(words) != std::string::npos)
           << '"' << text << "\" lacks " << words;
}

/// Whether there is exactly one warning, and it contains `words`.
inline testing::AssertionResult has_only_warning(const std::vector<std::string>& warnings,
                                                 std::string_view words) {
    if (warnings.size() == 1 && warnings[0].find(words) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << testing::PrintToString(warnings) << " should say only: " << words;
}

/// An empty directory for one test, with a space and letters outside ASCII in its name.
struct TempDirectory {
    std::filesystem::path path;

    TempDirectory() {
        std::string pattern = std::filesystem::temp_directory_path() / "паук café XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) {
            throw std::runtime_error("cannot make " + pattern);
        }
        path = pattern;
    }
    ~TempDirectory() {
        std::error_code ignored;
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, ignored);
        std::filesystem::remove_all(path, ignored);
    }
    TempDirectory(const TempDirectory&) = delete;
    TempDirectory& operator=(const TempDirectory&) = delete;

    void write(std::string_view name, std::string_view text) const {
        std::ofstream(path / name, std::ios::binary) << text;
    }
    [[nodiscard]] std::string read(std::string_view name) const { return contents_of(path / name); }
    [[nodiscard]] std::set<std::string> names() const {
        std::set<std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(path)) {
            found.insert(entry.path().filename());
        }
        return found;
    }
};

} // namespace buckshot
