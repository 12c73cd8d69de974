#pragma once

#include "common/base/time.hpp"
#include "tests/support/temp_directory.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <map>
#include <thread>
#include <utility>

namespace buckshot {

using Strings = std::vector<std::string>;

/// Polls `done` in real time, and returns whether it became true. Only a failing test reaches the timeout.
inline bool eventually(const auto& done) {
    for (const Instant end = Clock::now() + 30s; !done(); std::this_thread::sleep_for(4ms)) {
        if (Clock::now() > end) {
            return false;
        }
    }
    return true;
}

/// Runs a built program as a child process. The destructor kills it if it is still running.
class Process {
public:
    /// Descriptors that replace the standard streams. By default the child reads /dev/null and writes files.
    using Streams = std::map<int, int>;
    static constexpr int closed = -1;

    explicit Process(Strings command, Strings environment = {}, const Streams& streams = {}) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        for (const auto& [stream, name] : {std::pair{STDOUT_FILENO, "out"}, {STDERR_FILENO, "err"}}) {
            posix_spawn_file_actions_addopen(&actions, stream, (outputs_.path / name).c_str(),
                                             O_WRONLY | O_CREAT, 0600);
        }
        for (const auto& [stream, descriptor] : streams) {
            descriptor == closed ? posix_spawn_file_actions_addclose(&actions, stream)
                                 : posix_spawn_file_actions_adddup2(&actions, descriptor, stream);
        }
        const int error = posix_spawn(&id_, command.front().c_str(), &actions, nullptr,
                                      pointers_to(command).data(), pointers_to(environment).data());
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) {
            throw std::system_error(error, std::generic_category());
        }
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (id_ != 0) {
            signal(SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }

    void signal(int number) const {
        if (id_ != 0) {
            kill(id_, number);
        }
    }

    /// Waits for the process. Returns its exit status, or -1 if a signal killed it or the wait timed out.
    int finish() {
        int status = 0;
        if (id_ == 0 || !eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; })) {
            return -1;
        }
        id_ = 0;
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    /// Expects the process to exit with `status`, and with one line on stderr that contains `words`.
    void expect_error(int status, const std::string& words) {
        EXPECT_EQ(finish(), status) << words;
        const std::string error = err();
        EXPECT_EQ(std::ranges::count(error, '\n'), 1) << error;
        EXPECT_NE(error.find(words), std::string::npos) << error;
    }

    [[nodiscard]] std::string out() const { return outputs_.read("out"); }
    [[nodiscard]] std::string err() const { return outputs_.read("err"); }
    /// The CPU time that the process has used so far.
    [[nodiscard]] Duration work() const {
        clockid_t clock{};
        timespec used{};
        EXPECT_EQ(clock_getcpuclockid(id_, &clock), 0);
        clock_gettime(clock, &used);
        return used.tv_sec * 1s + used.tv_nsec * 1ns;
    }

private:
    static std::vector<char*> pointers_to(Strings& strings) {
        std::vector<char*> pointers;
        for (std::string& text : strings) {
            pointers.push_back(text.data());
        }
        pointers.push_back(nullptr);
        return pointers;
    }

    TempDirectory outputs_;
    pid_t id_ = 0;
};

} // namespace buckshot
