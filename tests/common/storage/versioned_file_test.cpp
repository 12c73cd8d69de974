#include "common/base/error.hpp"
#include "common/storage/versioned_file.hpp"
#include "tests/support/temp_directory.hpp"

#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <tuple>
#include <utility>

namespace buckshot::storage {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// Runs `body` in a process of its own, which exits with 0 if it returns true.
pid_t spawn(const std::function<bool()>& body) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(body() ? 0 : 1);
    }
    return child;
}

int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

/// Drops root privileges, since root bypasses file permissions.
bool become_ordinary_user() {
    constexpr uid_t nobody = 65534;
    return geteuid() != 0 || setuid(nobody) == 0;
}

struct VersionedFileTest : testing::Test {
    TempDirectory scratch;
    VersionedFile file{scratch.path / "a.toml", 2};
    Warnings warnings;

    bool save(const std::string& key, const std::string& text) {
        return file.update(warnings, [&](Table& table) { get_or_insert(table, key).data = text; });
    }
    std::string loaded() { return to_toml(file.load(warnings)); }

    /// Kills a save after that many ptrace stops. Returns false if the save finished first.
    bool kill_save_after(int system_call_stops) {
        const pid_t child = spawn([&] {
            return ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && raise(SIGSTOP) == 0 &&
                   save("key", "new");
        });
        for (int stops = 0; WIFSTOPPED(status_of(child)); ++stops) {
            if (stops == system_call_stops) {
                kill(child, SIGKILL);
                return WIFSIGNALED(status_of(child));
            }
            ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        }
        return false;
    }
};

TEST_F(VersionedFileTest, ANewDirectoryIsPrivateAndAnOldOneKeepsItsPermissions) {
    fs::permissions(scratch.path, fs::perms(0755));
    file.path = scratch.path / "share/data/a.toml";
    ASSERT_TRUE(save("key", "new"));
    EXPECT_EQ(fs::status(scratch.path / "share/data").permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(scratch.path).permissions(), fs::perms(0755));
}

TEST_F(VersionedFileTest, AMissingFileIsEmptyAndTheFirstSaveMakesItsDirectory) {
    file.path = scratch.path / "new/deeper/a.toml";
    EXPECT_EQ(loaded(), "");
    EXPECT_EQ(scratch.names(), Names{});
    EXPECT_TRUE(save("key", "text"));
    EXPECT_EQ(loaded(), "key = \"text\"\n");
    EXPECT_TRUE(contents_of(file.path).ends_with("\nversion = 2\n"));
    EXPECT_EQ(warnings, Warnings{});
}

TEST_F(VersionedFileTest, ReadsAnOlderVersionWhereverItsVersionLineIs) {
    scratch.write("a.toml", "version = 1\n[inner]\nkey = 1\n");
    EXPECT_EQ(loaded(), "inner.key = 1\n");
    EXPECT_EQ(warnings, Warnings{});
}

TEST_F(VersionedFileTest, EveryTruncatedFileIsSetAsideUnderANewName) {
    ASSERT_TRUE(save("first", "1") && save("second", "2"));
    const std::string complete = scratch.read("a.toml");
    const std::size_t cuts = complete.size() - 1; // The file is still valid without its final newline.
    for (std::size_t size = 0; size < cuts; ++size) {
        scratch.write("a.toml", complete.substr(0, size));
        warnings.clear();
        EXPECT_EQ(loaded(), "");
        EXPECT_TRUE(has_only_warning(warnings, "set aside as a.toml.damaged-" + std::to_string(size + 1)));
    }
    for (std::size_t size = 0; size < cuts; ++size) {
        EXPECT_EQ(scratch.read("a.toml.damaged-" + std::to_string(size + 1)), complete.substr(0, size));
    }
}

TEST_F(VersionedFileTest, GarbageFoundWhileSavingIsSetAsideToo) {
    for (const std::string& garbage :
         {std::string("\x89PNG\x1b[2J"), std::string(100, '\0'), std::string("version = 'x'"),
          std::string("version = 0"), std::string(max_file_bytes + 1, '#')}) {
        scratch.write("a.toml", garbage);
        warnings.clear();
        EXPECT_TRUE(save("key", "new"));
        EXPECT_EQ(loaded(), "key = \"new\"\n");
        EXPECT_TRUE(has_only_warning(warnings, "set aside"));
        EXPECT_EQ(scratch.read("a.toml.damaged-1"), garbage);
        fs::remove(scratch.path / "a.toml.damaged-1");
    }
}

TEST_F(VersionedFileTest, AFileFromANewerVersionIsLeftUntouched) {
    scratch.write("a.toml", "key = 1\nversion = 3\n");
    EXPECT_EQ(loaded(), "");
    EXPECT_TRUE(has_only_warning(warnings, "newer version"));
    EXPECT_FALSE(save("key", "new"));
    EXPECT_EQ(scratch.read("a.toml"), "key = 1\nversion = 3\n");
    EXPECT_EQ(scratch.names(), Names{"a.toml"});
}

TEST_F(VersionedFileTest, ADirectoryAtThePathIsLeftUntouched) {
    fs::create_directory(file.path);
    EXPECT_FALSE(save("key", "new"));
    EXPECT_TRUE(has_only_warning(warnings, "is not a file"));
}

TEST_F(VersionedFileTest, RefusesToSaveWhatItCouldNotLoad) {
    ASSERT_TRUE(save("key", "old"));
    EXPECT_FALSE(save("key", std::string(max_file_bytes, 'x')));
    EXPECT_EQ(loaded(), "key = \"old\"\n");
    EXPECT_TRUE(has_only_warning(warnings, "larger than 256 KiB"));
}

TEST_F(VersionedFileTest, SavingKeepsASymlinkAndPermissions) {
    scratch.write("real.toml", "version = 2");
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(scratch.path / "real.toml", private_file);
    fs::create_symlink("real.toml", file.path);
    EXPECT_TRUE(save("key", "new"));
    EXPECT_TRUE(fs::is_symlink(file.path));
    EXPECT_TRUE(scratch.read("real.toml").starts_with("key = \"new\""));
    EXPECT_EQ(fs::status(file.path).permissions(), private_file);
}

TEST_F(VersionedFileTest, AKillAtAnySystemCallOfASaveLeavesTheOldFileOrTheNew) {
    Names outcomes;
    for (int stops = 0; save("key", "old") && kill_save_after(stops); ++stops) {
        outcomes.insert(loaded());
    }
    EXPECT_EQ(outcomes, (Names{"key = \"old\"\n", "key = \"new\"\n"}));
    EXPECT_EQ(warnings, Warnings{});
    EXPECT_EQ(scratch.names(), Names{"a.toml"});
}

TEST_F(VersionedFileTest, ADiskThatFillsAtAnyByteLosesNothing) {
    ASSERT_TRUE(save("key", "old"));
    const std::string before = scratch.read("a.toml");
    for (rlim_t max_bytes = 0; max_bytes < before.size(); ++max_bytes) {
        const pid_t child = spawn([&] {
            const rlimit limit{max_bytes, max_bytes};
            std::signal(SIGXFSZ, SIG_IGN);
            return setrlimit(RLIMIT_FSIZE, &limit) == 0 && !save("key", "new") &&
                   has_only_warning(warnings, "Cannot save");
        });
        ASSERT_EQ(status_of(child), 0);
        ASSERT_EQ(scratch.read("a.toml"), before);
        ASSERT_EQ(scratch.names(), Names{"a.toml"});
    }
}

TEST_F(VersionedFileTest, AReadOnlyDirectoryOrFileLoadsButWarnsOnSave) {
    ASSERT_TRUE(save("key", "old"));
    for (const auto& [directory_mode, file_mode] : {std::pair{0555, 0666}, std::pair{0777, 0444}}) {
        fs::permissions(scratch.path, static_cast<fs::perms>(directory_mode));
        fs::permissions(file.path, static_cast<fs::perms>(file_mode));
        const pid_t child = spawn([&] {
            return become_ordinary_user() && !save("key", "new") && loaded() == "key = \"old\"\n" &&
                   has_only_warning(warnings, "Cannot save");
        });
        EXPECT_EQ(status_of(child), 0) << directory_mode;
    }
}

TEST_F(VersionedFileTest, AFileThatCannotBeReadOrSetAsideIsNotOverwritten) {
    scratch.write("a.toml", "garbage");
    for (const auto& [directory_mode, file_mode] : {std::pair{0555, 0666}, std::pair{0777, 0222}}) {
        fs::permissions(scratch.path, static_cast<fs::perms>(directory_mode));
        fs::permissions(file.path, static_cast<fs::perms>(file_mode));
        const pid_t child = spawn([&] {
            return become_ordinary_user() && !save("key", "new") &&
                   has_only_warning(warnings, "Permission denied");
        });
        EXPECT_EQ(status_of(child), 0) << directory_mode;
        EXPECT_EQ(fs::file_size(file.path), 7U);
    }
}

TEST_F(VersionedFileTest, ConcurrentSavesLoseNothing) {
    constexpr std::size_t saves_each = 10;
    std::vector<pid_t> children;
    for (const std::string name : {"a", "b", "c"}) {
        children.push_back(spawn([&] {
            for (std::size_t saved = 0; saved < saves_each;) {
                // On a slow disk the lock can time out with a "busy" warning; retry then.
                if (save(name + std::to_string(saved), "x")) {
                    ++saved;
                } else if (warnings.back().find("busy") == std::string::npos) {
                    return false;
                }
            }
            return true;
        }));
    }
    for (const pid_t child : children) {
        EXPECT_EQ(status_of(child), 0);
    }
    EXPECT_EQ(file.load(warnings).size(), children.size() * saves_each);
}

TEST_F(VersionedFileTest, AConfigNeedsNoVersionAndItsErrorsNameTheFile) {
    scratch.write("good.toml", "port = 1");
    scratch.write("bad.toml", "\nport = ");
    EXPECT_EQ(to_toml(ConfigFile::read(scratch.path / "good.toml").parse()), "port = 1\n");
    for (const auto& [name, words] :
         {std::pair{"bad.toml", "bad.toml line 2: "}, std::pair{"none.toml", "none.toml: No such file"},
          std::pair{".", "directory"}}) {
        try {
            std::ignore = ConfigFile::read(scratch.path / name).parse();
            ADD_FAILURE() << name;
        } catch (const UsageError& error) {
            EXPECT_TRUE(has_only_warning({error.what()}, words));
        }
    }
    EXPECT_EQ(scratch.names(), (Names{"bad.toml", "good.toml"}));
}

TEST(DataDirectory, FollowsXdgUnlessThatIsEmptyOrRelative) {
    for (const auto& [xdg, expected] :
         {std::pair{"/data", "/data/spider-buckshot"}, std::pair{"", "/home/a/.local/share/spider-buckshot"},
          std::pair{"data", "/home/a/.local/share/spider-buckshot"}}) {
        const pid_t child = spawn([chosen = xdg, path = expected] {
            setenv("HOME", "/home/a", 1);
            setenv("XDG_DATA_HOME", chosen, 1);
            return default_data_directory() == path;
        });
        EXPECT_EQ(status_of(child), 0) << xdg;
    }
}

} // namespace
} // namespace buckshot::storage
