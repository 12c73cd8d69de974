#include "client/profile/profile.hpp"

#include "client/profile/journal/journal_file.hpp"
#include "client/profile/saved_file.hpp"
#include "client/profile/scores_file.hpp"
#include "client/profile/settings_file.hpp"
#include "common/game/builds/twists.hpp"
#include "common/game/defs/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace buckshot::profile {
namespace {

/// Version 2 added the keys for sight, hands and the display, version 3 the extra players, and version 4
/// `hunter`, `gun`, `unlock-all` and the bindings of the skill and the cards.
constexpr int settings_version = 4;
/// Version 2 added `run` and `retried` to the rows, and version 3 `speed` and `slowed-runs`. Version 4 added
/// `hunter`, `gun`, `peril`, `daily`, `loop` and `peril-won`.
constexpr int scores_version = 4;
constexpr int achievements_version = 1;
/// Version 2 added `hunters`, `guns`, `upgrades` and `relics`.
constexpr int journal_version = 2;
/// Version 2 added `internet`, and version 3 `web`.
constexpr int hosting_version = 3;
constexpr int server_keys_version = 1;
constexpr int recent_invites_version = 1;
/// Limit for one call of `take_warnings`, so that a file full of errors cannot flood the screen.
constexpr std::size_t max_warnings = 8;

} // namespace

struct Profile::Impl {
    BackgroundWorker worker;
    storage::Warnings warnings;
    std::set<std::string> reported;

    // What the files hold. Each file's reader keeps these up to date.
    Settings stored_settings;
    std::vector<std::string> servers;
    HighScoreRows entries;
    std::vector<SlowedRun> slowed_runs;
    int peril_won = 0;
    UnlockDates unlock_dates;
    Journal journal;
    Hosting hosting;
    ServerKeys server_keys;
    std::vector<RecentInvite> invites;

    SavedFile settings_file;
    SavedFile scores_file;
    SavedFile achievements_file;
    SavedFile journal_file;
    SavedFile hosting_file;
    SavedFile server_keys_file;
    SavedFile invites_file;

    /// The settings in use, which do not follow what another copy of the game stores.
    Settings settings = stored_settings;
    Settings settings_at_last_save = stored_settings;
    Journal journal_news; ///< Not yet passed to its file.

    explicit Impl(const std::filesystem::path& directory)
        : settings_file(
              {directory / "settings.toml", settings_version},
              [this](storage::TomlReader& reader) {
                  stored_settings = read_settings(reader);
                  servers = read_servers(reader);
              },
              worker, warnings),
          scores_file(
              {directory / "scores.toml", scores_version},
              [this](storage::TomlReader& reader) {
                  entries = read_entries(reader);
                  slowed_runs = read_slowed_runs(reader);
                  peril_won = read_peril_won(reader);
              },
              worker, warnings),
          achievements_file(
              {directory / "achievements.toml", achievements_version},
              [this](storage::TomlReader& reader) { unlock_dates = read_unlock_dates(reader); }, worker,
              warnings),
          journal_file(
              {directory / "journal.toml", journal_version},
              [this](storage::TomlReader& reader) { journal = read_journal(reader); }, worker, warnings),
          hosting_file(
              {.path = directory / "hosting.toml",
               .version = hosting_version,
               .readers = storage::Readers::owner},
              [this](storage::TomlReader& reader) { hosting = read_hosting(reader); }, worker, warnings),
          server_keys_file(
              {directory / "servers.toml", server_keys_version},
              [this](storage::TomlReader& reader) { server_keys = read_server_keys(reader); }, worker,
              warnings),
          invites_file(
              {.path = directory / "recent-invites.toml",
               .version = recent_invites_version,
               .readers = storage::Readers::owner},
              [this](storage::TomlReader& reader) { invites = read_recent_invites(reader); }, worker,
              warnings) {}

    /// Passes the changed settings to their file, and puts `joined` first among the recent servers.
    void change_settings(const std::vector<std::string>& joined) {
        settings_file.change([now = settings, before = settings_at_last_save, joined](storage::Table& table) {
            write_settings(table, now, before);
            add_servers(table, joined);
        });
        settings_at_last_save = settings;
    }
};

Profile::Profile(const std::filesystem::path& directory) : impl_(std::make_unique<Impl>(directory)) {}

Profile::~Profile() {
    try {
        finish_saving();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
    }
}

Settings& Profile::settings() {
    return impl_->settings;
}

const Settings& Profile::settings() const {
    return impl_->settings;
}

void Profile::save() {
    Impl& impl = *impl_;
    if (impl.settings != impl.settings_at_last_save) {
        impl.change_settings({});
    }
    if (impl.journal_news != Journal{}) {
        impl.journal_file.change([news = std::exchange(impl.journal_news, {})](storage::Table& table) {
            add_journal_rows(table, news);
        });
    }
    for (SavedFile* const file :
         {&impl.settings_file, &impl.scores_file, &impl.achievements_file, &impl.journal_file,
          &impl.hosting_file, &impl.server_keys_file, &impl.invites_file}) {
        file->save();
    }
}

void Profile::save_changed_settings() {
    if (impl_->settings != impl_->settings_at_last_save) {
        save();
    }
}

void Profile::finish_saving() {
    impl_->worker.finish();
}

const std::vector<std::string>& Profile::recent_servers() const {
    return impl_->servers;
}

void Profile::remember_server(std::string_view address) {
    impl_->change_settings({std::string(address)});
    save();
}

const std::vector<RecentInvite>& Profile::recent_invites() const {
    return impl_->invites;
}

void Profile::remember_invite(const RecentInvite& recent) {
    impl_->invites_file.change([recent](storage::Table& table) { put_recent_invite(table, recent); });
    save();
}

std::optional<IdentityKey> Profile::server_key(std::string_view address) const {
    const auto row = impl_->server_keys.find(address);
    return row != impl_->server_keys.end() ? std::optional(row->second) : std::nullopt;
}

void Profile::remember_server_key(const std::string& address, const IdentityKey& key) {
    impl_->server_keys_file.change(
        [address, key](storage::Table& table) { put_server_key(table, address, key); });
    save();
}

const Hosting& Profile::hosting() const {
    return impl_->hosting;
}

void Profile::remember_hosting(const Hosting& hosting) {
    if (hosting != impl_->hosting) {
        impl_->hosting_file.change([hosting](storage::Table& table) { write_hosting(table, hosting); });
        save();
    }
}

HighScores Profile::scores(const LeaderboardId& board) const {
    return best_of(impl_->entries, board);
}

std::optional<std::size_t> Profile::rank_of(const LeaderboardId& board, const HighScore& score) const {
    const HighScores best = scores(board);
    const auto after = std::ranges::find(best.rbegin(), best.rend(), score).base();
    return after == best.begin() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(after - best.begin() - 1));
}

bool Profile::has_coop_score(RunId run) const {
    const HighScoreRow* const row = row_of_run(impl_->entries, run);
    return row != nullptr && row->board.coop;
}

std::optional<std::size_t> Profile::add_score(const LeaderboardId& board, HighScore score) {
    score.name = clean_name(score.name);
    score.wave = std::clamp(score.wave, 1, tuning::max_wave);
    const HighScoreRow entry{board, score};
    if (!earns_a_row(impl_->entries, entry)) {
        return std::nullopt;
    }
    impl_->scores_file.change([entry](storage::Table& table) { add_entry(table, entry); });
    save();
    return rank_of(board, score);
}

Percent Profile::lowest_speed_of(RunId run) const {
    return lowest_speed(impl_->slowed_runs, run);
}

void Profile::note_speed(RunId run, Percent speed) {
    if (speed < lowest_speed_of(run)) {
        impl_->scores_file.change(
            [run, speed](storage::Table& table) { put_slowed_run(table, {run, speed}); });
        save();
    }
}

void Profile::rename_score(const LeaderboardId& board, const HighScore& score, std::string_view name) {
    if (const HighScoreRow entry{board, score}; std::ranges::count(impl_->entries, entry) > 0) {
        impl_->scores_file.change(
            [entry, clean = clean_name(name)](storage::Table& table) { rename_entry(table, entry, clean); });
        save();
    }
}

const UnlockDates& Profile::unlock_dates() const {
    return impl_->unlock_dates;
}

void Profile::unlock(Achievement achievement, const std::string& date) {
    if (!impl_->unlock_dates[achievement].empty()) {
        return;
    }
    UnlockDates earned;
    earned[achievement] = date;
    impl_->achievements_file.change([earned](storage::Table& table) { add_unlock_dates(table, earned); });
    save();
}

Achievements Profile::keys() const {
    Achievements open;
    for (const Achievement achievement : enum_values<Achievement>()) {
        open[achievement] = settings().unlock_all || !impl_->unlock_dates[achievement].empty();
    }
    return open;
}

int Profile::highest_open_peril() const {
    if (settings().unlock_all) {
        return max_peril;
    }
    return impl_->peril_won > 0 || keys()[Achievement::hard_won] ? std::min(impl_->peril_won + 1, max_peril)
                                                                 : 0;
}

void Profile::note_peril_won(int peril) {
    if (peril > impl_->peril_won) {
        impl_->scores_file.change([peril](storage::Table& table) { raise_peril_won(table, peril); });
        save();
    }
}

Journal Profile::journal() const {
    Journal sum = impl_->journal;
    sum += impl_->journal_news;
    return sum;
}

void Profile::add_to_journal(const Journal& news) {
    impl_->journal_news += news;
}

void Profile::add_warning(std::string warning) {
    impl_->warnings.push_back(std::move(warning));
}

std::vector<std::string> Profile::take_warnings() {
    impl_->worker.poll();
    storage::Warnings fresh;
    for (const std::string& warning : std::exchange(impl_->warnings, {})) {
        if (impl_->reported.insert(warning).second) {
            fresh.push_back(warning);
        }
    }
    if (fresh.size() > max_warnings) {
        const std::size_t more = fresh.size() - (max_warnings - 1);
        fresh.resize(max_warnings);
        fresh.back() = fmt::format("There are {} more faults in the saved files.", more);
    }
    return fresh;
}

} // namespace buckshot::profile
