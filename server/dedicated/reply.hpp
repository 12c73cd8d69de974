#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace buckshot::dedicated {

/// The answer to one console command. Part of it may come later, when a file has been read or saved in the
/// background. Copies share one answer.
class Reply {
public:
    /// Is given the cause of a failure, or nothing for a success.
    using Finish = std::function<void(const std::optional<std::string>& error)>;

    void say(std::string line) { state_->lines.push_back(std::move(line)); }
    void fail(const std::string& cause) { state_->error += (state_->error.empty() ? "" : "; ") + cause; }
    /// Keeps the answer incomplete until the function that it returns is called. A failure is reported as its
    /// `consequence` and then its cause.
    [[nodiscard]] Finish defer(std::string consequence) {
        ++state_->deferred;
        return [reply = *this,
                consequence = std::move(consequence)](const std::optional<std::string>& cause) mutable {
            --reply.state_->deferred;
            if (cause) {
                reply.fail(consequence + ": " + *cause);
            }
        };
    }

    [[nodiscard]] bool complete() const { return state_->deferred == 0; }
    /// The lines that have been said since the last call.
    std::vector<std::string> take_lines() { return std::exchange(state_->lines, {}); }
    /// One line, which is empty unless the command has failed.
    [[nodiscard]] const std::string& error() const { return state_->error; }

private:
    struct State {
        std::vector<std::string> lines;
        std::string error;
        int deferred = 0;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace buckshot::dedicated
