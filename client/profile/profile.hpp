#pragma once

#include "client/profile/achievements_file.hpp"
#include "client/profile/dates.hpp"
#include "client/profile/scores.hpp"
#include "client/profile/settings.hpp"

#include <filesystem>
#include <memory>

namespace buckshot::profile {

inline constexpr std::size_t max_recent_servers = 5;

/// The player's saved data: settings.toml, scores.toml and achievements.toml. File errors become warnings.
/// Changes that could not be saved stay in effect, and the next save retries them.
class Profile {
public:
    /// `directory` is --data-dir, or else storage::default_data_directory().
    explicit Profile(const std::filesystem::path& directory);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    /// Modify the settings directly, then call `save`.
    [[nodiscard]] Settings& settings();
    [[nodiscard]] const Settings& settings() const;
    /// Writes only what has changed, so another running copy of the game keeps its own changes. Blocks on
    /// the disk unless there is nothing to write, so call it on leaving a screen and at exit.
    void save();

    /// Keeps the game in a window, whatever the stored setting, until the player next changes that setting.
    void force_windowed() { forced_windowed_ = true; }
    [[nodiscard]] bool full_screen() const { return !forced_windowed_ && settings().full_screen; }
    void set_full_screen(bool on) {
        forced_windowed_ = false;
        settings().full_screen = on;
    }

    /// Most recent first.
    [[nodiscard]] const std::vector<std::string>& recent_servers() const;
    /// Saves at once.
    void remember_server(std::string_view address);

    [[nodiscard]] HighScores scores(const LeaderboardId& board) const;
    /// Saves at once. Returns the score's rank, from 0, or nothing if it did not make the leaderboard.
    std::optional<std::size_t> add_score(const LeaderboardId& board, HighScore score);
    /// Changes the player name on a score that was added earlier. Saves at once.
    void rename_score(const LeaderboardId& board, const HighScore& score, std::string_view name);

    [[nodiscard]] const UnlockDates& unlock_dates() const;
    /// Saves at once, unless the achievement was already unlocked.
    void unlock(Achievement achievement, const std::string& date);

    /// Queues a warning about one of the player's other files, for `take_warnings`.
    void add_warning(std::string warning);
    /// The warnings to show the player that are new since the last call. None is returned twice.
    std::vector<std::string> take_warnings();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
    bool forced_windowed_ = false;
};

} // namespace buckshot::profile
