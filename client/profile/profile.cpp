#include "client/profile/profile.hpp"

#include "client/profile/scores_file.hpp"
#include "client/profile/settings_file.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/storage/versioned_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace buckshot::profile {
namespace {

constexpr std::string_view settings_name = "settings.toml";
constexpr std::string_view scores_name = "scores.toml";
constexpr std::string_view achievements_name = "achievements.toml";
constexpr int settings_version = 1;
constexpr int scores_version = 1;
constexpr int achievements_version = 1;
/// Limit for one call of `take_warnings`, so that a file full of errors cannot flood the screen.
constexpr std::size_t max_warnings = 8;

} // namespace

struct Profile::Impl {
    storage::VersionedFile settings_file;
    storage::VersionedFile scores_file;
    storage::VersionedFile achievements_file;

    Settings settings;
    Settings saved_settings;
    std::vector<std::string> servers;
    std::vector<std::string> unsaved_servers;
    HighScoreRows entries;
    HighScoreRows unsaved_entries;
    std::vector<std::pair<HighScoreRow, std::string>> unsaved_names;
    UnlockDates unlock_dates;
    bool unlocks_saved = true;

    storage::Warnings warnings;
    std::set<std::string> reported;

    void save_settings() {
        if (settings == saved_settings && unsaved_servers.empty()) {
            return;
        }
        const bool saved = settings_file.update(warnings, [this](storage::Table& table) {
            const bool lost = table.empty();
            write_settings(table, settings, saved_settings);
            add_servers(table, lost ? servers : unsaved_servers);
        });
        if (saved) {
            saved_settings = settings;
            unsaved_servers.clear();
        }
    }

    void save_scores() {
        if (unsaved_entries.empty() && unsaved_names.empty()) {
            return;
        }
        HighScoreRows merged;
        const bool saved = scores_file.update(warnings, [&](storage::Table& table) {
            // A file that was lost or damaged while the game ran is rebuilt from memory.
            const bool lost = table.empty();
            for (const HighScoreRow& entry : lost ? entries : unsaved_entries) {
                add_entry(table, entry);
            }
            if (!lost) {
                for (const auto& [entry, name] : unsaved_names) {
                    rename_entry(table, entry, name);
                }
            }
            merged = storage::read_quietly(table, read_entries);
        });
        if (saved) {
            entries = std::move(merged);
            unsaved_entries.clear();
            unsaved_names.clear();
        }
    }

    void save_unlocks() {
        if (unlocks_saved) {
            return;
        }
        UnlockDates merged;
        unlocks_saved = achievements_file.update(warnings, [&](storage::Table& table) {
            add_unlock_dates(table, unlock_dates);
            merged = storage::read_quietly(table, read_unlock_dates);
        });
        if (unlocks_saved) {
            unlock_dates = std::move(merged);
        }
    }
};

Profile::Profile(const std::filesystem::path& directory)
    : impl_(std::make_unique<Impl>(Impl{{directory / settings_name, settings_version},
                                        {directory / scores_name, scores_version},
                                        {directory / achievements_name, achievements_version}})) {
    Impl& impl = *impl_;
    storage::TomlReader::read(impl.settings_file.load(impl.warnings), settings_name, impl.warnings,
                              [&](storage::TomlReader& reader) {
                                  impl.saved_settings = impl.settings = read_settings(reader);
                                  impl.servers = read_servers(reader);
                              });
    storage::TomlReader::read(impl.scores_file.load(impl.warnings), scores_name, impl.warnings,
                              [&](storage::TomlReader& reader) { impl.entries = read_entries(reader); });
    storage::TomlReader::read(
        impl.achievements_file.load(impl.warnings), achievements_name, impl.warnings,
        [&](storage::TomlReader& reader) { impl.unlock_dates = read_unlock_dates(reader); });
}

Profile::~Profile() = default;

Settings& Profile::settings() {
    return impl_->settings;
}

const Settings& Profile::settings() const {
    return impl_->settings;
}

void Profile::save() {
    impl_->save_settings();
    impl_->save_scores();
    impl_->save_unlocks();
}

const std::vector<std::string>& Profile::recent_servers() const {
    return impl_->servers;
}

void Profile::remember_server(std::string_view address) {
    // `address` may point into the list, which is about to be reordered.
    const std::string copy(address);
    put_first(impl_->servers, copy);
    put_first(impl_->unsaved_servers, copy);
    save();
}

HighScores Profile::scores(const LeaderboardId& board) const {
    return best_of(impl_->entries, board);
}

std::optional<std::size_t> Profile::add_score(const LeaderboardId& board, HighScore score) {
    if (!rank_for(scores(board), score.score)) {
        return std::nullopt;
    }
    score.name = clean_name(score.name);
    score.wave = std::clamp(score.wave, 1, tuning::max_wave);
    impl_->entries.push_back({board, score});
    impl_->unsaved_entries.push_back({board, score});
    save();
    // The save may have brought in better scores from another copy of the game.
    const HighScores best = scores(board);
    const auto after = std::ranges::find(best.rbegin(), best.rend(), score).base();
    return after == best.begin() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(after - best.begin() - 1));
}

void Profile::rename_score(const LeaderboardId& board, const HighScore& score, std::string_view name) {
    HighScoreRows& entries = impl_->entries;
    const auto entry = std::ranges::find(entries.rbegin(), entries.rend(), HighScoreRow{board, score});
    if (entry != entries.rend()) {
        impl_->unsaved_names.emplace_back(*entry, clean_name(name));
        entry->score.name = clean_name(name);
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
    impl_->unlock_dates[achievement] = date;
    impl_->unlocks_saved = false;
    save();
}

void Profile::add_warning(std::string warning) {
    impl_->warnings.push_back(std::move(warning));
}

std::vector<std::string> Profile::take_warnings() {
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
