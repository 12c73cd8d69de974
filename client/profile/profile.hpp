#pragma once

#include "client/profile/achievements_file.hpp"
#include "client/profile/dates.hpp"
#include "client/profile/scores.hpp"
#include "client/profile/settings.hpp"

#include <filesystem>
#include <memory>

namespace buckshot::profile {

inline constexpr std::size_t max_recent_servers = 5;

/// What the game remembers of a player, in settings.toml, scores.toml and achievements.toml. Trouble with the
/// files becomes a notice, and what could not be saved stays in use and is tried again with the next save.
class Profile {
public:
    /// `directory` is --data-dir, or else store::default_data_directory().
    explicit Profile(const std::filesystem::path& directory);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    /// Change them freely, then `save`.
    [[nodiscard]] Settings& settings();
    [[nodiscard]] const Settings& settings() const;
    /// Writes only what has changed, so another running copy keeps its own changes. It waits for the
    /// disk, unless there is nothing to write: call it on leaving a screen and at exit.
    void save();

    /// Keeps the game in a window, whatever the stored setting, until the player next changes that setting.
    void force_windowed() { forced_windowed_ = true; }
    [[nodiscard]] bool full_screen() const { return !forced_windowed_ && settings().full_screen; }
    void set_full_screen(bool on) {
        forced_windowed_ = false;
        settings().full_screen = on;
    }

    /// The latest first.
    [[nodiscard]] const std::vector<std::string>& recent_servers() const;
    /// Saves at once.
    void remember_server(std::string_view address);

    [[nodiscard]] HighScores scores(const LeaderboardId& board) const;
    /// Saves at once. Returns the place that it took, from 0.
    std::optional<std::size_t> add_score(const LeaderboardId& board, HighScore score);
    /// Puts another name to a score that was added. Saves at once.
    void rename_score(const LeaderboardId& board, const HighScore& score, std::string_view name);

    [[nodiscard]] const UnlockDates& unlock_dates() const;
    /// Saves at once, unless it was earned before.
    void unlock(Achievement achievement, const std::string& date);

    /// Passes on a notice about another of the player's files.
    void add_warning(std::string warning);
    /// Sentences for the player that have come up since the last call. None is told twice.
    std::vector<std::string> take_warnings();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
    bool forced_windowed_ = false;
};

} // namespace buckshot::profile
