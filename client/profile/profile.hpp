#pragma once

#include "client/profile/achievements_file.hpp"
#include "client/profile/dates.hpp"
#include "client/profile/hosting_file.hpp"
#include "client/profile/journal/journal.hpp"
#include "client/profile/recent_invites_file.hpp"
#include "client/profile/scores.hpp"
#include "client/profile/server_keys_file.hpp"
#include "client/profile/settings.hpp"

#include <filesystem>
#include <memory>

namespace buckshot::profile {

inline constexpr std::size_t max_recent_servers = 5;

/// The player's saved data: settings, high scores, achievements, the journal, hosting choices, invites and
/// servers' keys. Files are written on another thread, and file errors become warnings. Changes that could
/// not be saved stay in effect, and the next save retries them.
class Profile {
public:
    /// `directory` is --data-dir, or else storage::default_data_directory().
    explicit Profile(const std::filesystem::path& directory);
    /// Calls `finish_saving`.
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    /// Modify the settings directly, then call `save`.
    [[nodiscard]] Settings& settings();
    [[nodiscard]] const Settings& settings() const;
    /// Starts writing what has changed, so another running copy of the game keeps its own changes. Each
    /// function below that changes something calls this, unless it says otherwise.
    void save();
    /// Saves only if the settings have changed, so it is cheap enough to call every frame.
    void save_changed_settings();
    /// Waits for the disk, until every save that was asked for has been tried.
    void finish_saving();

    /// Keeps the game in a window, whatever the stored setting, until the player next changes that setting.
    void force_windowed() { forced_windowed_ = true; }
    [[nodiscard]] bool full_screen() const { return !forced_windowed_ && settings().full_screen; }
    void set_full_screen(bool on) {
        forced_windowed_ = false;
        settings().full_screen = on;
    }

    /// Most recent first.
    [[nodiscard]] const std::vector<std::string>& recent_servers() const;
    void remember_server(std::string_view address);
    [[nodiscard]] const std::vector<RecentInvite>& recent_invites() const;
    void remember_invite(const RecentInvite& recent);
    /// The key that the server at `address` had when the player last joined it.
    [[nodiscard]] std::optional<IdentityKey> server_key(std::string_view address) const;
    void remember_server_key(const std::string& address, const IdentityKey& key);

    [[nodiscard]] const Hosting& hosting() const;
    void remember_hosting(const Hosting& hosting);

    [[nodiscard]] HighScores scores(const LeaderboardId& board) const;
    /// From 0. A save can change it, by bringing in scores from another copy of the game.
    [[nodiscard]] std::optional<std::size_t> rank_of(const LeaderboardId& board,
                                                     const HighScore& score) const;
    [[nodiscard]] bool has_coop_score(RunId run) const;
    /// Returns the score's rank, or nothing if it did not make the leaderboard. A run keeps only its best
    /// score.
    std::optional<std::size_t> add_score(const LeaderboardId& board, HighScore score);
    /// The lowest game speed that has been noted for a campaign.
    [[nodiscard]] Percent lowest_speed_of(RunId run) const;
    void note_speed(RunId run, Percent speed);
    /// Changes the player name on a score that was added earlier.
    void rename_score(const LeaderboardId& board, const HighScore& score, std::string_view name);

    [[nodiscard]] const UnlockDates& unlock_dates() const;
    /// An achievement that was already unlocked keeps its date.
    void unlock(Achievement achievement, const std::string& date);
    /// The achievements whose rewards are open: those earned, or all of them if the settings say so.
    [[nodiscard]] Achievements keys() const;
    /// The highest peril that the player may choose, or 0 for none.
    [[nodiscard]] int highest_open_peril() const;
    void note_peril_won(int peril);

    [[nodiscard]] Journal journal() const;
    /// It is cheap enough to call every frame, because it does not call `save`.
    void add_to_journal(const Journal& news);

    /// Queues a warning about one of the player's other files, for `take_warnings`.
    void add_warning(std::string warning);
    /// The warnings to show the player that are new since the last call. None is returned twice.
    /// Call it every frame, since it also takes in the results of the saves that have finished.
    std::vector<std::string> take_warnings();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
    bool forced_windowed_ = false;
};

} // namespace buckshot::profile
