#include "client/profile/profile.hpp"

#include "client/profile/scores_file.hpp"
#include "client/profile/settings_file.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/storage/versioned_file.hpp"

#include <fmt/core.h>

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
/// At one time, so that a file full of faults cannot bury the screen.
constexpr std::size_t max_notices = 8;

} // namespace

struct Profile::State {
    store::StoredFile settings_file;
    store::StoredFile scores_file;
    store::StoredFile achievements_file;

    Settings settings;
    Settings saved_settings;
    std::vector<std::string> servers;
    std::vector<std::string> unsaved_servers;
    Entries entries;
    Entries unsaved_entries;
    std::vector<std::pair<Entry, std::string>> unsaved_names;
    Trophies trophies;
    bool trophies_saved = true;

    store::Notices notices;
    std::set<std::string> told;

    void save_settings() {
        if (settings == saved_settings && unsaved_servers.empty()) {
            return;
        }
        const bool saved = settings_file.update(notices, [this](store::Table& table) {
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
        Entries merged;
        const bool saved = scores_file.update(notices, [&](store::Table& table) {
            // A file that was lost or damaged while the game ran is made again from memory.
            const bool lost = table.empty();
            for (const Entry& entry : lost ? entries : unsaved_entries) {
                add_entry(table, entry);
            }
            if (!lost) {
                for (const auto& [entry, name] : unsaved_names) {
                    rename_entry(table, entry, name);
                }
            }
            merged = store::read_quietly(table, read_entries);
        });
        if (saved) {
            entries = std::move(merged);
            unsaved_entries.clear();
            unsaved_names.clear();
        }
    }

    void save_trophies() {
        if (trophies_saved) {
            return;
        }
        Trophies merged;
        trophies_saved = achievements_file.update(notices, [&](store::Table& table) {
            add_trophies(table, trophies);
            merged = store::read_quietly(table, read_trophies);
        });
        if (trophies_saved) {
            trophies = std::move(merged);
        }
    }
};

Profile::Profile(const std::filesystem::path& directory)
    : state_(std::make_unique<State>(State{{directory / settings_name, settings_version},
                                           {directory / scores_name, scores_version},
                                           {directory / achievements_name, achievements_version}})) {
    State& state = *state_;
    store::Reader::walk(state.settings_file.load(state.notices), settings_name, state.notices,
                        [&](store::Reader& reader) {
                            state.saved_settings = state.settings = read_settings(reader);
                            state.servers = read_servers(reader);
                        });
    store::Reader::walk(state.scores_file.load(state.notices), scores_name, state.notices,
                        [&](store::Reader& reader) { state.entries = read_entries(reader); });
    store::Reader::walk(state.achievements_file.load(state.notices), achievements_name, state.notices,
                        [&](store::Reader& reader) { state.trophies = read_trophies(reader); });
}

Profile::~Profile() = default;

Settings& Profile::settings() {
    return state_->settings;
}

const Settings& Profile::settings() const {
    return state_->settings;
}

void Profile::save() {
    state_->save_settings();
    state_->save_scores();
    state_->save_trophies();
}

const std::vector<std::string>& Profile::recent_servers() const {
    return state_->servers;
}

void Profile::remember_server(std::string_view address) {
    // It may be one of the list's own strings, which are about to move.
    const std::string copy(address);
    put_first(state_->servers, copy);
    put_first(state_->unsaved_servers, copy);
    save();
}

Scores Profile::scores(const Board& board) const {
    return best_of(state_->entries, board);
}

std::optional<std::size_t> Profile::add_score(const Board& board, Score score) {
    if (!place_for(scores(board), score.score)) {
        return std::nullopt;
    }
    score.name = clean_name(score.name);
    score.wave = std::clamp(score.wave, 1, rules::max_wave);
    state_->entries.push_back({board, score});
    state_->unsaved_entries.push_back({board, score});
    save();
    // The save may have brought in better scores from another copy of the game.
    const Scores best = scores(board);
    const auto after = std::ranges::find(best.rbegin(), best.rend(), score).base();
    return after == best.begin() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(after - best.begin() - 1));
}

void Profile::rename_score(const Board& board, const Score& score, std::string_view name) {
    Entries& entries = state_->entries;
    const auto entry = std::ranges::find(entries.rbegin(), entries.rend(), Entry{board, score});
    if (entry != entries.rend()) {
        state_->unsaved_names.emplace_back(*entry, clean_name(name));
        entry->score.name = clean_name(name);
        save();
    }
}

const Trophies& Profile::trophies() const {
    return state_->trophies;
}

void Profile::earn(Achievement achievement, const std::string& date) {
    if (!state_->trophies[achievement].empty()) {
        return;
    }
    state_->trophies[achievement] = date;
    state_->trophies_saved = false;
    save();
}

void Profile::add_notice(std::string notice) {
    state_->notices.push_back(std::move(notice));
}

std::vector<std::string> Profile::take_notices() {
    store::Notices fresh;
    for (const std::string& notice : std::exchange(state_->notices, {})) {
        if (state_->told.insert(notice).second) {
            fresh.push_back(notice);
        }
    }
    if (fresh.size() > max_notices) {
        const std::size_t more = fresh.size() - (max_notices - 1);
        fresh.resize(max_notices);
        fresh.back() = fmt::format("There are {} more faults in the saved files.", more);
    }
    return fresh;
}

} // namespace buckshot::profile
